math-play-rule-division = Every division comes out exactly.
math-play-rule-bank = Fill the holes with the tiles of the bank, using each tile once.

## Glossary

math-term-hole = Hole
math-term-hole-meaning = An empty cell that takes a number. Cells are named by column and row: C1 is in column C, row 1.
math-term-equation = Equation
math-term-equation-meaning = A line of cells, read across or down, and named by its first cell.
math-term-bank = Bank
math-term-bank-meaning = The tiles that must fill the holes, on a board that has them. Each is used once.
math-term-one-unknown = { math-technique-one-unknown }
math-term-one-unknown-meaning = An equation with one hole left gives its value.
math-term-bounds = { math-technique-bounds }
math-term-bounds-meaning = An equation can be reached only with the largest or smallest values of the range.
math-term-factors = { math-technique-factors }
math-term-factors-meaning = A product or a division works in few ways with whole numbers.
math-term-tiles = { math-technique-tiles }
math-term-tiles-meaning = The tiles that are left fit an equation in few ways.
math-term-last-value = { math-technique-last-value }
math-term-last-value-meaning = Only one value is still to be had.
math-term-crossing = { math-technique-crossing }
math-term-crossing-meaning = Two equations share a hole, and only one value suits both.
math-term-only-place = { math-technique-only-place }
math-term-only-place-meaning = Every tile must go somewhere, and one of them has nowhere else to go.
math-term-pencil-marks = { math-technique-pencil-marks }
math-term-pencil-marks-meaning = Note the values that a hole could take, and see what they leave for its neighbours.
math-term-what-if = { math-technique-what-if }
math-term-what-if-meaning = Try a value and follow it through. If it ends in a contradiction, rule it out.

## Hints

math-hint-where = Look at { $where }.
math-hint-technique = { $name }. { $meaning }
math-hint-unlocks = { $count ->
        [last] It gives { $cell }, the last hole.
        [0] It gives { $cell }.
        [one] It gives { $cell }, which leaves { $cells } as the only hole in its equation.
       *[other] It gives { $cell }, which leaves { $cells } as the only holes in their equations.
    }
math-hint-sum = Work out { $sum }.
math-hint-simpler = With the known parts worked out, it reads { $equation }.
math-hint-value = { $cell } is { $value }.
math-hint-beyond = No technique gets further from here: it takes trial and error. Try the values of { $cell } in turn.
math-hint-stuck = No further value follows from the rules here. This board may have more than one solution: any filling that keeps the rules counts.
math-hint-no-solution = This board has no solution, whatever you enter.
math-hint-entry-where = First, a mistake: one of your entries in { $where } is wrong.
math-hint-entry-erase = Erase { $cell }.
math-hint-notes-where = First, a mistake: check your pencil marks in { $where }.
math-hint-notes-miss = None of the pencil marks in { $cell } can be right.
math-hint-notes-erase = Rub out the marks in { $cell }.
math-hint-false = { $run } reads { $equation }, which is false.
math-hint-dead-end = With { $value } in { $cell }, the board cannot be finished.
math-breach-range = { $value } is outside the range, { $min } to { $max }.
math-breach-tile = The bank has no tile of { $value } to spare.

## A step, short of its value

math-why-one-unknown = In { $equation }, everything but { $cell } is known.
math-why-bounds = With values from { $min } to { $max }, { $equation } is within reach for only one value of { $cell }. Try the extremes.
math-why-factors = In whole numbers from { $min } to { $max }, { $equation } works for only one value of { $cell }.
math-why-tiles = Try the tiles that are left in { $equation }. Only one value works for { $cell }.
math-why-last-tile = The bank has only one value left, so it goes in { $cell }.
math-why-last-value = The range holds only one value, so it goes in { $cell }.
math-why-crossing = By { $equation }, { $cell } is { $first }; by { $other }, it is { $second }. Only one value suits both.
math-why-only-place = See which holes each tile that is left could fill. The equations leave one tile no choice but { $cell }.
math-why-pencil-marks = { $basis ->
        [marks] Given the marks in { $marked }
        [tiles] With the tiles that are left
       *[range] With values from { $min } to { $max }
    }, { $count ->
        [0] there is
        [one] { $equations } leaves
       *[other] { $equations } together leave
    } only one value for { $cell }.
math-why-what-if = Suppose that { $cell } is { $tried }: following that through ends in a contradiction. That leaves it one value.

## The log

math-move-enter = { $cell } = { $values }
math-move-erase = Erased { $cell }
math-move-notes = { $count ->
        [0] Rubbed out the pencil marks in { $cell }
       *[other] Pencil marks in { $cell }: { $values }
    }

## The lesson

math-lesson-board = Each line of cells is an equation, read across or down. The dashed cells are holes, and your job is to fill them.
math-lesson-first = The top equation has one unknown: 3 + ? = 7. Select its hole, and enter the number that makes it true.
math-lesson-crossing = Your 4 also belongs to the equation that crosses it. That one had two holes, and now has one. Select it, and solve 4 × 2 = ?
math-lesson-last = And your 8 opens the bottom equation. Fill the last hole.
math-lesson-done = That is the whole idea: each value opens the equation that crosses it. When none has one unknown, use pencil marks, or ask for a hint.

## The board

math-play-board = Math crossword
math-play-cell = { $cell }: { $type ->
        [empty] empty hole
        [notes] empty hole, pencil marks { $text }
        [entered] { $text }, your entry
        [given] { $text }, given
        [block] no cell
       *[sign] { $text }
    }
math-play-equation = { $run }: { $equation }{ $truth ->
        [false] , false
       *[other] { "" }
    }.
math-play-false = False
math-play-right = Right.
math-play-wrong = Wrong.
math-play-pointed = Highlighted.
math-play-equations = Equations
math-play-selected = Equations of the selected cell
math-play-list-help = Type a number, then Enter. Numbers with commas, such as “2, 6”, are pencil marks.
math-play-keypad = Keypad
math-play-pencil = Pencil marks (P)
math-play-pencil-state = { $on ->
        [1] Pencil marks on
       *[0] Pencil marks off
    }
math-play-erase = Erase
math-play-minus = Minus sign
math-play-next = Enter, and go to the next empty hole
math-play-keys = Type a number, then Enter. Arrows move, Tab goes to the next hole, and P switches to pencil marks.
math-play-not-a-number = Type a whole number.

math-among-kinds = It has a crossword’s shape and a riddle’s logic: each answer opens the equation that crosses it, and arithmetic is all you need to know.
