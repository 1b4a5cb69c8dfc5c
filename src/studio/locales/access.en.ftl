board-as-list = Show the board as a list
puzzles-show = Show the puzzles
