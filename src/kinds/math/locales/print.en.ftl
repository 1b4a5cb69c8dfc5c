math-print-plural = Math crosswords
math-print-bank = Use each tile once.
math-print-rules = The holes are the white squares. Equations read from left to right and from top to bottom. Each puzzle says which numbers you may use, and in which order to work out the signs.
math-print-rules-bank = Where there are tiles under the board, they are the missing numbers. Cross each one off as you use it.
