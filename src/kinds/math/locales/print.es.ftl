math-print-plural = Crucigramas matemáticos
math-print-bank = Usa cada ficha una vez.
math-print-rules = Los huecos son las casillas blancas. Las ecuaciones se leen de izquierda a derecha y de arriba abajo. Cada pasatiempo indica qué números puedes usar y en qué orden se opera.
math-print-rules-bank = Si hay fichas bajo el tablero, son los números que faltan. Tacha cada una cuando la uses.
