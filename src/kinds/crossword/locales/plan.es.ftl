crossword-plan-sizes = el lado de un cuadrado, de 5 a 21
