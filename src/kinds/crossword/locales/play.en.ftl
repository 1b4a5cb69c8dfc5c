crossword-name = Word crossword
crossword-summary = Write the answer to each clue in the grid, so that the words agree where they cross.
crossword-across = Across
crossword-down = Down
crossword-entry-across = { $number } Across
crossword-entry-down = { $number } Down
crossword-rule-no-entries = The grid has no room for a word.
crossword-entry-listed = { $heading } { $label }
crossword-grid = Grid
crossword-grid-keys = Type in the grid. Escape, then Tab, leaves it.
crossword-cell = Row { $row }, column { $column }
crossword-cell-block = block
crossword-cell-empty = empty
crossword-tool-rebus = Several letters in one cell

## Glossary and rules

crossword-term-entry = Entry
crossword-term-entry-meaning = The run of cells, across or down, that holds one answer.
crossword-term-clue = Clue
crossword-term-clue-meaning = What leads to an entry’s answer. It has the number of the entry’s first cell.
crossword-term-crossing = Crossing
crossword-term-crossing-meaning = A cell that two entries share. Its letter must suit both.
crossword-term-enumeration = Enumeration
crossword-term-enumeration-meaning = The lengths of an answer’s words: (4,4) for CELL WALL.
crossword-term-rebus = Rebus
crossword-term-rebus-meaning = A cell that holds several letters.
crossword-how-entries = Write the answer to each clue in its entry, one letter to a cell.
crossword-how-crossings = At a crossing, the same letter serves both entries.
crossword-how-spelling = Leave out spaces, punctuation and stress accents. Letters such as Ñ are letters of their own.
crossword-how-enumerations = The enumeration after a clue gives the length of each word.
crossword-how-bars = A thick bar ends an entry, as a block does.
crossword-how-circles = Circled cells are filled like any other. Together they often spell something.
crossword-how-givens = Letters in bold are given, and cannot be changed.
crossword-how-diagramless = This puzzle was made to be solved without a diagram. Here its blocks are shown.
crossword-how-rebus = A few puzzles hide a rebus. Press Insert or the Rebus button to write one.

## Lesson

crossword-lesson-entry = Each clue leads to one entry. The clue for 1 Across leads to { $answer }: type it.
crossword-lesson-crossing = That last cell is a crossing. Its { $letter } is also the first letter of 2 Down.
crossword-lesson-turn = Tap that cell again, or press Space, to turn downwards. Then type the whole answer to 2 Down.
crossword-lesson-check = Not sure? Choose Check, then Entry. A right letter gets a tick, and a wrong one is struck through.
crossword-lesson-finish = Enter, or the arrow beside the clue, goes to the next entry. Fill the two that are left: typing skips the letters that you have.

## Hints

crossword-hint-wrong = { $entry } has { $count ->
        [one] a wrong letter
       *[other] { $count } wrong letters
    }.
crossword-hint-wrong-letter = The { $letter } at row { $row }, column { $column } is wrong. Erase it.
crossword-hint-rebus = That cell is a rebus: it holds several letters.
crossword-hint-entry = Try { $entry }.
crossword-hint-entry-clue = Try { $entry }: { $clue }
crossword-hint-known = You have { $known } of its { $length } letters.
crossword-hint-helps = { $count ->
        [0] Its crossings have given all that they can, so the rest must come from its clue.
        [one] Solving it gives a letter to one crossing entry.
       *[other] Solving it gives a letter to { $count } crossing entries.
    }
crossword-hint-letter = Cell { $position } of { $entry } holds { $letter }.
crossword-hint-crossing = It is the crossing with { $entry }, so it helps there too.
crossword-hint-stuck = Every letter that can be checked is right. The other cells have no answer yet.
crossword-no-answers = This puzzle has no answers. You can fill it in, but it cannot be checked.
crossword-some-answers = Some cells have no answer yet, and cannot be checked.

## Moves

crossword-move-write = { $place }: { $letters }
crossword-move-pencil = { $place }: { $letters }, in pencil
crossword-move-check = { $place }: checked
crossword-move-reveal = { $place }: revealed
crossword-move-clear = { $place }: erased

## The board

crossword-play-check = Check
crossword-play-reveal = Reveal
crossword-play-clear = Erase
crossword-scope-letter = Letter
crossword-scope-entry = Entry
crossword-scope-grid = Whole grid
crossword-play-tools = Solving tools
crossword-play-pencil = Pencil
crossword-play-rebus = Rebus
crossword-play-zoom = Larger cells
crossword-play-keypad = On-screen keyboard
crossword-play-backspace = Erase a letter
crossword-play-notes = Notes
crossword-play-previous = Previous entry
crossword-play-next = Next entry
crossword-play-unclued = No clue
crossword-play-keys = Space turns · Tab or Enter: next entry · Insert: rebus · Escape, then Tab, leaves the grid
crossword-play-layout = QWERTYUIOP ASDFGHJKL ZXCVBNM
crossword-play-checked = { $count ->
        [0] No letter there is wrong.
        [one] One letter is wrong.
       *[other] { $count } letters are wrong.
    }
crossword-play-unchecked = There is no letter to check there.
crossword-play-letters = { $count ->
        [one] One cell
       *[other] { $count } cells
    }: { $letters }
crossword-play-linear = Type a whole answer, or only its missing letters, and press Enter. Write _ for an empty cell, and a rebus in brackets: [ONE].
crossword-play-misfit = That is { $typed } for an entry of { $length } cells, with { $missing } still empty.
crossword-cell-pencil = in pencil
crossword-cell-wrong = wrong
crossword-cell-right = right
crossword-cell-revealed = revealed
crossword-cell-given = given
crossword-cell-circled = circled
crossword-cell-shaded = shaded
crossword-play-filled = filled in

crossword-among-kinds = This is the one that asks what you know. As in a math crossword, each answer helps with those that cross it, but here words take the place of logic.
