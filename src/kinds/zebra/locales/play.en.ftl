zebra-play-rule-once = There are { $count } positions. Each takes exactly one item of every category, and no item is used twice.
zebra-play-rule-done = The riddle is solved when every item has its position and every clue is true.
zebra-play-rule-marks = Choose Yes or No, then click or tap a cell; a right click makes the other mark. With the keyboard, arrows move, Y is yes, N is no and Delete clears. In the table, 1 places the first item, 2 the second, and so on.

## Glossary

zebra-term-position = Position
zebra-term-position-meaning = A place in the row, such as a house or a turn. They count from the left.
zebra-term-matrix = Matrix
zebra-term-matrix-meaning = A cell for each pair of items. A dot is a yes: they go together. A cross is a no.
zebra-term-table = Table
zebra-term-table-meaning = Who is where, so far. Select a slot and then an item, and the matrix gets its yes.
zebra-term-consequence = Consequence
zebra-term-consequence-meaning = A mark that follows from your yeses. It is drawn as a ring or a dash, and goes when its cause goes.
zebra-term-given = { zebra-technique-given }
zebra-term-given-meaning = A clue says outright what goes together, or what does not.
zebra-term-last-option = { zebra-technique-last-option }
zebra-term-last-option-meaning = When all but one cell of a row or column in a block are ruled out, the last is a yes.
zebra-term-anchor = { zebra-technique-anchor }
zebra-term-anchor-meaning = One item of a clue is already placed, so the clue says where the other can be.
zebra-term-either-or = { zebra-technique-either-or }
zebra-term-either-or-meaning = A clue offers alternatives, and your marks decide between them.
zebra-term-carry-over = { zebra-technique-carry-over }
zebra-term-carry-over-meaning = Items that go together share all their marks.
zebra-term-narrowing = { zebra-technique-narrowing }
zebra-term-narrowing-meaning = An item cannot be where a clue would leave no room for its other items.
zebra-term-subset = { zebra-technique-subset }
zebra-term-subset-meaning = Two items with the same two options, or three with three, keep those options from all the others.
zebra-term-either-way = { zebra-technique-either-way }
zebra-term-either-way-meaning = What follows from every alternative of a clue is true.
zebra-term-cross-elimination = { zebra-technique-cross-elimination }
zebra-term-cross-elimination-meaning = Two items with no option in common cannot go together.
zebra-term-overlap = { zebra-technique-overlap }
zebra-term-overlap-meaning = A position that the items of a clue take, however they are placed, is closed to the others.
zebra-term-linked-clues = { zebra-technique-linked-clues }
zebra-term-linked-clues-meaning = Clues about the same items say more together than apart.
zebra-term-what-if = { zebra-technique-what-if }
zebra-term-what-if-meaning = Try a mark and follow it through. If it ends in a contradiction, the opposite is true.
zebra-term-nested-what-if = { zebra-technique-nested-what-if }
zebra-term-nested-what-if-meaning = A what-if that needs further what-ifs before it breaks down.

## Hints

zebra-hint-where = { $count ->
        [0] Look at your marks for { $item }.
        [one] Look at clue { $clues }.
       *[other] Look at clues { $clues }.
    }
zebra-hint-technique = { $name }. { $meaning }
zebra-hint-settles = { $group ->
        [position] It gives the position of { $item }.
       *[named] It gives the match for { $item } under “{ $category }”.
    }
zebra-hint-crosses = { $count ->
        [one] It gives a cross for { $item }.
       *[other] It gives { $count } crosses, starting with { $item }.
    }
zebra-hint-onward = That is a step towards a yes for { $item }.
zebra-hint-so-match = { $group ->
        [position] only one position is left for { $item }
       *[named] only one match is left for { $item } under “{ $category }”
    }
zebra-hint-so-crosses = you can rule something out for { $item }
zebra-hint-value = Mark that { $facts }.
zebra-hint-beyond = No technique gets further from here: it takes trial and error. Try the positions of { $item } in turn.
zebra-hint-stuck = No further mark follows from the clues. This riddle may have more than one solution: any arrangement that keeps every clue counts.
zebra-hint-no-solution = The clues contradict each other, so this riddle has no solution.
zebra-hint-contradiction = The clues and your marks cannot all hold, though no single mark is to blame.
zebra-hint-wrong-where = First, a mistake: one of your marks for { $item } is wrong.
zebra-hint-wrong = You marked that { $fact }. { $cause ->
        [clash] That contradicts your other marks.
        [clue] That is wrong, and clue { $clue } is broken.
       *[other] With that mark, the riddle cannot be finished.
    }
zebra-hint-clear = Clear that mark.

## The log

zebra-move-mark = Marked that { $facts }
zebra-move-clear = { $count ->
        [one] Cleared the mark for { $a } and { $b }
       *[other] Cleared { $count } marks
    }
zebra-move-strike = { $struck ->
        [1] Struck out clue { $clue }
       *[0] Restored clue { $clue }
    }

## The lesson

zebra-lesson-board = Three neighbours live in a row, each with a different pet. The matrix has a cell for each pair: a dot for yes, a cross for no.
zebra-lesson-yes = Clue 1 says where Bruno lives. With Yes chosen, mark the cell where Bruno meets position 1.
zebra-lesson-no = A yes rules out the rest of its row and column. Clue 2 gives a cross: choose No, and mark Ana at position 2.
zebra-lesson-last-option = Only Clara is left for position 2: that is the last option. Choose Yes again, and mark her there.
zebra-lesson-table = Clara is your anchor for clue 3: the dog is at position 3. Mark it, or place it in the table. The two stay in step.
zebra-lesson-rest = Now place the rest. Clue 4 tells you who has which of the other pets.
zebra-lesson-done = Everyone has a place, and the question has its answer. In larger riddles, select a clue to see its items, and tick it off when it is used up.

## The board

zebra-play-position = position
zebra-play-cell = { $row } and { $column }: { $mark ->
        [yes] yes
        [no] no
       *[unknown] unknown
    }{ $derived ->
        [1] , as a consequence
       *[0] { "" }
    }.
zebra-play-slot = { $position }, { $category }: { $content }{ $derived ->
        [1] , as a consequence
       *[0] { "" }
    }.
zebra-play-wrong = Wrong.
zebra-play-clash = It contradicts another mark.
zebra-play-pointed = Highlighted.
zebra-play-clue = Clue { $number }: { $text }
zebra-play-clues = Clues
zebra-play-broken = Broken
zebra-play-strike = Strike out clue { $number }
zebra-play-who = Who goes with “{ $item }”?
zebra-play-where = Where is { $item }?
zebra-play-choices = Items for { $position }
zebra-play-block = Block of the matrix
zebra-play-page = { $by ->
        [1] Next block
       *[other] Previous block
    }
zebra-play-zoom = Show one block at a time
zebra-play-brush = The mark to make
zebra-play-mark = { $mark ->
        [yes] Yes
       *[no] No
    }
zebra-play-make-mark = Make a mark
zebra-play-side = { $side ->
        [0] Item
       *[1] Position or other item
    }
zebra-play-relation = { $mark ->
        [yes] Together
       *[no] Not together
    }
zebra-play-placed = { $position }: { $count ->
        [0] nothing yet
       *[other] { $items }
    }
zebra-play-own-marks = Your marks
zebra-play-clear = Clear the mark: { $fact }

zebra-among-kinds = Like a math crossword it is pure deduction, but with sentences in place of sums. Unlike a word crossword, it asks for no knowledge beyond its clues.
