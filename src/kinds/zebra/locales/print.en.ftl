zebra-print-plural = Zebra riddles
zebra-print-position = Place
zebra-print-rules = Each item in a category belongs to exactly one place, and no two places share one. Every clue is true.
zebra-print-rules-grid = The staircase has a cell for every pair of items. Put a cross where two cannot go together, and a dot where they must. After a dot, cross out the rest of its row and column in that block. Write what you have found in the table.
