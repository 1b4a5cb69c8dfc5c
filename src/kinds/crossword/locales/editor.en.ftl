## The grid

crossword-board-blocked = { $columns }×{ $rows } · { $words } { $words ->
        [one] word
       *[other] words
    } · { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }
crossword-board-loose = { $columns }×{ $rows } · { $words } { $words ->
        [one] word
       *[other] words
    }
crossword-cell-locked = locked
crossword-cell-dead = no word fits
crossword-cell-fault = breaks a rule
crossword-block-locked = A block cannot cover a locked letter, here or in the symmetric cell.
crossword-tools = Grid tools
crossword-tool-blocks = Place blocks by clicking
crossword-tool-lock = Lock the letters
crossword-tool-circle = Circle
crossword-tool-clear = Clear all unlocked letters
crossword-tool-clear-region = Clear the selection’s unlocked letters
crossword-tool-heat = Heat map and dead slots
crossword-symmetry = Symmetry
crossword-symmetry-rotational = Rotational symmetry
crossword-symmetry-mirror = Mirror symmetry
crossword-symmetry-none = No symmetry
crossword-replaces-grid = This replaces the grid and its clues. Undo brings them back.

## Keys

crossword-keys = Keys of the grid
crossword-close = Close
crossword-key-move = Arrows, Home, End
crossword-key-move-does = Move
crossword-key-turn = Space, or a second click
crossword-key-turn-does = Switch between across and down
crossword-key-next = Tab, Shift+Tab
crossword-key-next-does = Next or previous entry
crossword-key-block = Period, #, or a right click
crossword-key-block-does = Place or remove a block
crossword-key-erase = Backspace, Delete
crossword-key-erase-does = Erase
crossword-key-select = Shift+arrows, { $command }+A, or drag
crossword-key-select-does = Select a region
crossword-key-lock = { $command }+L
crossword-key-lock-does = Lock or unlock the entry or region
crossword-key-circle = { "*" }
crossword-key-circle-does = Circle
crossword-key-bar = | or _
crossword-key-bar-does = Bar to the right or below
crossword-key-rebus = Insert
crossword-key-rebus-does = Several letters in one cell
crossword-key-clue = Enter; Escape comes back
crossword-key-clue-does = Write the entry’s clue
crossword-key-fill = { $command }+Enter
crossword-key-fill-does = Fill the grid or region
crossword-key-another = { $command }+Shift+Enter
crossword-key-another-does = Another fill
crossword-key-ban = { $command }+B
crossword-key-ban-does = Ban the word and refill around it
crossword-key-cancel = Escape
crossword-key-cancel-does = Cancel a fill, or let Tab leave the grid

## Filling

crossword-fill-all = Fill
crossword-fill-region = Fill selection
crossword-fill-another = Another fill
crossword-fill-another-help = Replaces the unlocked letters of the selection; with no selection, those that were filled in
crossword-status-title = Fill
crossword-status = State of the fill
crossword-searching = Searching…
crossword-report-filled = Filled.
crossword-report-score = The new words score { $score } on average.
crossword-report-impossible = No fill exists with these words.
crossword-report-out-of-budget = No fill found yet, though one may exist.
crossword-report-persist = Search longer
crossword-report-cancelled = Cancelled. The grid is unchanged.
crossword-report-no-other = No other fill was found. Select more cells or unlock some letters.
crossword-report-no-pattern = No pattern was found that these words can fill. Try fewer theme entries, pairs of equal length, another size or more words.
crossword-report-decisions = After trying:
crossword-dead-slots = { $count ->
        [one] One slot is dead: no word fits it.
       *[other] { $count } slots are dead: no word fits them.
    }
crossword-empty-cells = { $count ->
        [0] Every cell is filled.
        [one] One cell is empty.
       *[other] { $count } cells are empty.
    }
crossword-too-open = The grid is still too open for these words. Add blocks, or more words.
crossword-tightest = Fewest words:
crossword-heat-legend = Letters left for a cell:

## Candidates and look-up

crossword-tab-words = Words
crossword-letters = { $count } letters
crossword-score = score { $score }
crossword-unlisted = not listed
crossword-no-entry = Select a white cell to see the words that fit there.
crossword-entry-locked = This entry is locked. Unlock it to change it.
crossword-entry-held = Crossing words hold every letter. Erase some to see other words.
crossword-ban-refill = Ban and refill around it
crossword-ban-word = Ban { $answer }
crossword-candidates = Candidates
crossword-candidates-all = { $count ->
        [0] Every word here leaves another slot with none.
        [one] One word fits the crossings.
       *[other] { $count } words fit the crossings.
    }
crossword-candidates-some = { $count ->
        [0] None of the best words fits the crossings; not all were tried.
        [one] One word fits; not all were tried.
       *[other] The best { $count } that fit the crossings.
    }
crossword-look-up = Look up a pattern
crossword-look-up-example = Look up a pattern, such as C?T*
crossword-matches-label = Matches
crossword-matches = { $count ->
        [0] No word matches. ? is any letter, and * any run of letters.
        [one] One word matches.
       *[other] { $count } words match.
    }
crossword-weakest = Weakest words in the grid
crossword-more = Show more
crossword-column-word = Word
crossword-column-score = Score
crossword-column-room = Room
crossword-column-room-help = The fewest words that it leaves to any crossing slot

## Clues and setup

crossword-view = View
crossword-view-clues = Clues
crossword-view-lists = Word lists
crossword-view-setup = Setup
crossword-start-table = Your own answers and clues, laid out as a criss-cross. Good for a class.
crossword-start-pattern = Start from a pattern
crossword-start-pattern-help = Newspaper-style blocks, with the size and theme entries set under Tune.
crossword-start-typing = Or click a cell and type. A period places a block.
crossword-clue-for = Clue for { $entry }
crossword-clue-missing = No clue yet
crossword-clue-suggestions = Suggested clues
crossword-clue-twin = { $entry } has the same clue.
crossword-clues-fill = { $count ->
        [one] Fill in the missing clue
       *[other] Fill in { $count } missing clues
    }
crossword-clues-unknown = The word lists have no clue to suggest
crossword-clues-write = { $count ->
        [one] Write the last clue
       *[other] Write the last { $count } clues
    }
crossword-credit-title = Printed title
crossword-credit-author = Author
crossword-credit-copyright = Copyright
crossword-credit-notes = Note to the solver
crossword-columns = Columns
crossword-rows = Rows
crossword-style = Rules
crossword-style-standard-help = Every cell is in two words, and every word has three letters or more.
crossword-style-british-help = At least half of each word is crossed, with no three uncrossed letters in a row. Every word has three letters or more.
crossword-style-barred-help = Bars end the words. At least half of each word is crossed, with no three uncrossed letters in a row.
crossword-style-free-help = Each cell need only be in an entry that has a clue. Answers may repeat, and cells may hold symbols.
crossword-style-vocabulary-help = The words need only be connected.

## Word lists

crossword-words-in-use = { $count } { $count ->
        [one] word
       *[other] words
    } in use
crossword-lists-help = For candidates, fills and generating.
crossword-min-score = Minimum score
crossword-min-score-value = Minimum score: { $score }
crossword-default-list = Default English list
crossword-shelf-list = Word lists
crossword-shelf-list-add = Add a word list
crossword-shelf-list-help = Add WORD;SCORE lines, plain words or a CSV with clues. A later list’s scores win.
crossword-shelf-blocked = Block lists
crossword-shelf-blocked-add = Add a block list
crossword-shelf-blocked-help = Words that are never offered or filled in.
crossword-shelf-clueBank = Clue banks
crossword-shelf-clueBank-add = Add a clue bank
crossword-shelf-clueBank-help = Tables of answers and clues, suggested first.
crossword-list-holds = { $count } { $count ->
        [one] word
       *[other] words
    }{ $clued ->
        [0] { "" }
       *[other] , { $clued } with a clue
    }
crossword-list-missing = A file that this project lacks
crossword-list-remove = Remove { $name }
crossword-list-rejected = { $count ->
        [one] One row could not be used
       *[other] { $count } rows could not be used
    }
crossword-list-rejected-more = … and { $count } more
crossword-list-notes = Notes on how it was read
crossword-banned = Banned in this puzzle
crossword-allow = Allow { $answer } again
crossword-quality = Effort spent on better words in a fill
crossword-quality-quick = None
crossword-quality-good = Some
crossword-quality-best = Most

## Tuning

crossword-size = Size
crossword-theme = Theme entries
crossword-theme-entry = Theme entry { $number }
crossword-theme-add = Add a word or phrase
crossword-theme-clue = Its clue
crossword-theme-help = Entries of equal length are placed opposite each other.
crossword-new-pattern = New pattern to fill myself
crossword-shared = Most letters in a row shared by two words
crossword-shared-any = No limit
crossword-manage-lists = Choose lists

## Charts

crossword-chart-lengths = Word lengths
crossword-chart-lengths-heading = Letters
crossword-chart-scores = Word scores
crossword-chart-scores-heading = Score from
crossword-chart-empty = No words yet
crossword-chart-words = Words
crossword-chart-unlisted = n/a

## A table of answers and clues

crossword-table-open = Paste your own words
crossword-table-edit = Edit the words
crossword-table-left-out = { $count ->
        [one] One word was left out.
       *[other] { $count } words were left out.
    }
crossword-table-title = A crossword from your own words
crossword-table-text = Answers and clues
crossword-table-example =
    nucleus, It holds a cell’s DNA
    cell wall, A plant cell’s stiff outer layer
    enzyme, A protein that speeds up a reaction
crossword-table-help = Paste two columns from a spreadsheet, or type an answer and its clue on each line. How each row is read will show here.
crossword-table-file = Open a file…
crossword-table-sheet = Sheet
crossword-table-column = Column of the answers
crossword-table-column-found = Automatic
crossword-table-reading = How each row was read
crossword-table-picture = The layout
crossword-table-no-picture = The layout will show here.
crossword-table-outcome = Words placed
crossword-table-working = Laying out the words…
crossword-table-placed = Placed { $placed } of { $total } { $total ->
        [one] word
       *[other] words
    }.
crossword-table-another = Another layout
crossword-table-make = Make the crossword

crossword-list-entries = Entries
crossword-list-help = Type an answer and press Enter. Write _ for an empty cell, and a rebus in brackets: [ONE].
crossword-list-cells = { $count } cells
crossword-list-too-long = “{ $text }” has { $typed } letters, and the entry has { $length } cells.
crossword-chart-visit = Select the next of these entries
crossword-source = Clues, lists and setup
