game-too-long = It holds more than { $limit } moves, which is the limit.
game-bad-move = Move { $number } does not fit this puzzle.
