math-name = Math crossword
math-summary = Fill the holes so that every equation, across and down, is true.

math-rule-range = Each hole takes a whole number from { $min } to { $max }.
math-rule-precedence = Work out × and ÷ before + and −.
math-rule-left-to-right = Work from left to right, and from top to bottom, whatever the signs.
math-rule-bank = Use each tile once: { $tiles }.

math-run-across = { $cell } across
math-run-down = { $cell } down
