print-untitled = Puzzles
print-puzzles = Puzzles
print-more-puzzles = More puzzles
print-count = { $count ->
        [one] One puzzle
       *[other] { $count } puzzles
    }
print-count-large = { print-count } in large print
print-range = { $count ->
        [one] Puzzle { $first }
       *[other] Puzzles { $first }–{ $last }
    }
print-version = Version { $version }
print-fonts = Set in Source Sans and Source Serif.
print-contents = Contents
print-rules = How to solve
print-rules-marks = Beside each puzzle
print-rules-levels = The dots show the level, from one for Easy to four for Expert.
print-rules-one-solution = “One solution” means that every possibility has been checked, and exactly one works.
print-rules-no-guessing = “No guessing” means that each step follows from what you already know. You never have to try something to see where it leads.
print-one-solution = One solution
print-no-guessing = No guessing
print-continued = Puzzle { $number }, continued
print-notes = Notes
print-name = Name
print-date = Date
print-answers = Answers
print-answer-page = Answer on page { $page }
print-puzzle-page = from page { $page }
print-answer-to = Answer to puzzle { $number }
print-placeholder = This puzzle does not fit. See the preflight.
print-draft-heading = Draft · { $text }
