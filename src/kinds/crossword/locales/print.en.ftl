crossword-print-plural = Word crosswords
crossword-print-rules = An answer starts in the cell that has its clue’s number, and runs across or down. Leave out spaces and punctuation.
crossword-print-rules-lengths = Figures in brackets after a clue give the length of each word of its answer.
crossword-print-rules-bars = A thick bar between two cells ends a word.
crossword-print-diagramless = The grid is blank: work out where the black cells and the numbers go.
