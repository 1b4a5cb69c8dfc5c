crossword-print-plural = Crucigramas
crossword-print-rules = Cada respuesta empieza en la casilla que lleva el número de su definición y sigue en horizontal o en vertical. No se escriben espacios ni signos de puntuación.
crossword-print-rules-lengths = Las cifras entre paréntesis tras una definición indican la longitud de cada palabra de la respuesta.
crossword-print-rules-bars = Una barra gruesa entre dos casillas marca el final de una palabra.
crossword-print-diagramless = La cuadrícula está en blanco: averigua dónde van las casillas negras y los números.
