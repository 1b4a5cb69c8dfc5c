crossword-list = { $first }, { $next }
crossword-list-more = { $names } and { $more } more
crossword-setting = { $size }×{ $size }
crossword-setting-level = { $level }, { $size }×{ $size }

crossword-sample-mini = A finished mini
crossword-sample-mini-summary = A 5×5 with its clues. Change a letter or a block and see what the rules say.
crossword-sample-themed = A themed start
crossword-sample-themed-summary = A 15×15 with three locked theme entries. Fill the rest, then write the clues.

crossword-signal-familiarity = Familiarity of the answers
crossword-signal-openness = Open cells (%)
crossword-signal-listed = Answers in the default list (%)
crossword-signal-words = Words
crossword-signal-blocks = Blocks
crossword-signal-length = Mean length

## Rules

crossword-ragged = Row { $row } has { $length } { $length ->
        [one] cell
       *[other] cells
    }, and the first row has { $expected }.
crossword-outside = Row { $row }, column { $column } is outside the grid.
crossword-not-white = Row { $row }, column { $column } is not a white cell of the grid.
crossword-too-large = The grid has { $cells } white cells, and the filler takes up to { $limit }.
crossword-rule-connected = { $count ->
        [one] The white cell at row { $row }, column { $column } is
       *[other] { $count } white cells from row { $row }, column { $column } are
    } cut off from the rest.
crossword-rule-checked = { $count ->
        [one] The cell at row { $row }, column { $column } is in only one word.
       *[other] { $count } cells are in only one word, the first at row { $row }, column { $column }.
    }
crossword-rule-half-checked = Other words cross fewer than half the letters of { $entry }.
crossword-rule-unchecked-row = { $entry } has three letters in a row that no other word crosses.
crossword-rule-unclued-cells = { $count ->
        [one] The cell at row { $row }, column { $column } is in no entry that has a clue.
       *[other] { $count } cells are in no entry that has a clue, the first at row { $row }, column { $column }.
    }
crossword-rule-length = { $entry } has fewer than three letters.
crossword-rule-symmetry = { $count ->
        [one] One block breaks
       *[other] { $count } blocks break
    } the { $symmetry ->
        [mirror] mirror
       *[rotational] rotational
    } symmetry.
crossword-rule-repeat = { $answer } is both { $other } and { $entry }.
crossword-rule-related = { $otherAnswer } ({ $other }) and { $answer } ({ $entry }) are forms of one word.
crossword-rule-banned = { $answer } ({ $entry }) is banned.
crossword-rule-clue = { $entry }: { $fault }
crossword-rule-unclued = { $count ->
        [one] { $entries } has no clue.
       *[other] { $count } entries have no clue: { $entries }.
    }

crossword-style-standard = Newspaper grid
crossword-style-british = British lattice
crossword-style-barred = Barred grid
crossword-style-vocabulary = Vocabulary criss-cross
crossword-style-free = Free form
crossword-style-advice = { $fault } The puzzle would pass with its rules set to “{ $name }” ("style": "{ $style }").

## Gates and stages

stage-crossword-grid = Grid rules
stage-crossword-grid-advice = Most broke a rule of the grid.
stage-crossword-answers = Answers
stage-crossword-answers-advice = Most had two forms of one word.
stage-answers = Answers
stage-crossword-clues = Clues
stage-crossword-clues-advice = Most lacked a clue.
stage-crossword-pattern = Pattern
stage-crossword-pattern-advice = Most found no pattern within the limits on words and blocks.
stage-crossword-theme = Theme
stage-crossword-theme-advice = Most found no pattern that holds the theme. Try fewer entries, pairs of equal length, or a larger grid.
stage-crossword-fill = Fill
stage-crossword-fill-advice = The words could not fill most patterns. Try more words, a lower minimum score, fewer theme entries or a smaller grid.
stage-crossword-clued-fill = Fill with clued words
stage-crossword-clued-fill-advice = Only words that have a clue are used, and they could not fill most patterns. Give the list clues, add a clue bank, or fill a grid without clues.

crossword-gate-withheld = It comes without its answers, so they cannot be checked.
crossword-gate-shape = The solution is not the size of the grid.
crossword-gate-blocks = The solution and the grid disagree about a block at row { $row }, column { $column }.
crossword-gate-letter = The solution has “{ $text }” at row { $row }, column { $column }, where upper-case letters belong.
crossword-gate-unfilled = { $count ->
        [one] One cell is
       *[other] { $count } cells are
    } still empty.
crossword-gate-stray-clue = The clue for { $entry } is a second one, or the grid has no such entry.

crossword-theme-length = The theme entry { $answer } has { $length } { $length ->
        [one] letter
       *[other] letters
    }, and this grid takes from 3 to { $size }.
crossword-theme-repeat = The theme has { $answer } twice.
crossword-theme-unclued = The theme entry { $answer } needs a clue: the word lists have none for it.

## Why a fill failed

crossword-failure-length = { $entries } { $count ->
        [one] needs a word
       *[other] need { $count } different words
    } of { $length } letters, and the list has { $words ->
        [0] none
       *[other] only { $words }
    }.
crossword-failure-letters = No word that may be used fits { $entry } as { $pattern }.
crossword-failure-crossing = No word is left for { $entry } as { $pattern }: at row { $row }, column { $column }, { $other } allows only { $allowed }.
crossword-failure-repeat = { $entry } would have to be { $answer }, which is already { $other }.
crossword-failure-related = { $entry } would have to be { $answer }, a form of the same word as { $otherAnswer } ({ $other }).
crossword-failure-shared = { $entry } would have to be { $answer }, which shares too many letters in a row with { $otherAnswer } ({ $other }).
crossword-failure-after = The tightest spot, after trying { $decisions }:

## Grid files

crossword-grid-empty = The file holds no grid.
crossword-grid-ragged = Line { $line } has { $length } { $length ->
        [one] cell
       *[other] cells
    }, and other rows have { $expected }.
crossword-grid-gap = Line { $line } is empty, in the middle of the grid. A file holds one grid.
crossword-grid-symbol = Line { $line }, cell { $column }: “{ $symbol }” is not # for a block, a dot for an empty cell, or one letter.
