## Answers and rows of word lists

crossword-answer-empty = There is no answer.
crossword-answer-character = “{ $text }” has “{ $character }”, which is neither a letter nor a digit.
crossword-answer-right-to-left = “{ $text }” is written from right to left, and Gridwright’s entries run only from left to right.
crossword-answer-misread = “{ $text }” has “{ $characters }”, which looks like a letter that was saved in another encoding. Type it again, or save the file as “CSV UTF-8” or .xlsx.
crossword-answer-respelt = “{ $text }” is written { $answer }, without “{ $characters }”.
crossword-list-more-notes = Further notes like these are not shown.
crossword-at-line = Line { $line }: { $reason }
crossword-answer-short = { $answer } has only one letter.
crossword-answer-long = The answer has { $length } letters, and the limit is { $limit }.
crossword-row-no-clue = { $answer } has no clue.
crossword-row-bad-score = The score of { $answer }, “{ $score }”, is not a number from 0 to 100.

## Clue checks

crossword-clue-check-empty = The clue is empty.
crossword-clue-check-long = The clue has { $length } characters; more than { $limit } are hard to fit on a page.
crossword-clue-check-answer = The clue contains its answer, { $answer }.
crossword-clue-check-stem = { $word } in the clue has the same stem as the answer, { $answer }.

## Reading a vocabulary

crossword-vocabulary-line = Line
crossword-vocabulary-answer = Answer
crossword-vocabulary-clue = Clue
crossword-vocabulary-title = Line { $line } is read as the title: { $text }
crossword-vocabulary-above = Line { $line } is above the table and is skipped: { $text }
crossword-vocabulary-total = Line { $line } is read as a total, and left out: { $text }
crossword-vocabulary-header = Line { $line } is read as the header: { $text }
crossword-vocabulary-guessed = More than one column could hold the answers; column { $column } is used. To use another, choose it or head it “Answer”.
crossword-vocabulary-suggested = The list has no clues, so they come from the default word list. Check that each has the sense you mean.
crossword-vocabulary-same-row = Line { $line } repeats line { $earlier } and is skipped.
crossword-vocabulary-repeat = { $answer } is already the answer on line { $earlier }.
crossword-vocabulary-same-letters = “{ $word }” and “{ $other }”, on line { $earlier }, are both written { $answer } in a grid.
crossword-vocabulary-comment = Line { $line } starts with # and is skipped as a comment: { $text }
crossword-vocabulary-not-comment = Line { $line } starts with # but is read as a row: { $text }
crossword-vocabulary-spaced = The lines have no separator, so each is read as an answer, a space and its clue.
crossword-vocabulary-phrases = The lines have no separator, so each is read as one answer with no clue. If the first word is the answer and the rest its clue, put a comma or a tab after it, or choose column 1 for the answers.
crossword-vocabulary-markup = The table looks like flash cards, so HTML tags and sounds are left out.
crossword-vocabulary-empty-column = Column { $column } of the table has no answers.
crossword-vocabulary-too-many = The table has { $count } rows, and one puzzle takes at most { $limit }.

## Words left out of a layout

crossword-vocabulary-no-shared-letter = { $answer } shares no letter with any other word.
crossword-vocabulary-other-group = { $answer } shares no letter with the words in the grid, only with { $others }.
crossword-vocabulary-no-room = { $answer } has no free letter to cross: no layout holds all these words.
crossword-vocabulary-no-room-found = { $answer } has no free letter to cross in the best layout found. Another seed or a few more words may make room.

## The layout command

crossword-layout = lay out a vocabulary crossword from a table of answers and clues
crossword-layout-list = an .xlsx, CSV or text file with an answer and a clue on each row; - is standard input
crossword-layout-seed = the same seed gives the same layout (default: a random one)
crossword-layout-column = the column that holds the answers, from 1 (default: found from the table)
crossword-layout-sheet = the workbook’s sheet to read (default: the first with a table of words)
crossword-layout-none-usable = No row of { $file } can be used.
crossword-layout-at = { $file }, line { $line }: { $text }
crossword-layout-left-out = Left out. { $reason }
crossword-layout-nothing = { $file } has no row with both an answer and a clue. Write one to a line, such as: cat, A pet that purrs
crossword-layout-done = Placed { $placed } of { $total } { $total ->
        [one] word
       *[other] words
    } in a grid of { $width }×{ $height }, with seed { $seed }.
