## Answers and rows of word lists

crossword-answer-empty = There is no answer.
crossword-answer-character = “{ $text }” has “{ $character }”, which is neither a letter nor a digit.
crossword-answer-short = { $answer } has only one letter.
crossword-row-no-clue = { $answer } has no clue.
crossword-row-bad-score = The score of { $answer }, “{ $score }”, is not a number from 0 to 100.

## Clue checks

crossword-clue-check-empty = The clue is empty.
crossword-clue-check-long = The clue has { $length } characters; more than { $limit } are hard to fit on a page.
crossword-clue-check-answer = The clue contains its answer, { $answer }.
crossword-clue-check-stem = { $word } in the clue has the same stem as the answer, { $answer }.
