crossword-plan-sizes = the side of a square, from 5 to 21
