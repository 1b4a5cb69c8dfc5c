zebra-plan-sizes = posiciones × categorías, como 5x4, de 2x1 a 10x10
