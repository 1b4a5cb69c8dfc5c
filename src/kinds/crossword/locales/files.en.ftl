file-format-puz = Across Lite: opens almost everywhere, and holds the least
file-format-ipuz = An open format that holds nearly everything
file-format-jpz = Crossword Compiler and web solvers
file-format-xd = Plain text, for archives and version control

## Files that cannot be read

crossword-file-no-grid = It has no grid, or does not give the grid’s width and height.
crossword-file-not-puz = It is not a .puz file: the mark ACROSS&DOWN is missing.
crossword-file-not-jpz = It is not a .jpz file: it has no rectangular-puzzle element.
crossword-file-other-kind = It holds a puzzle of the kind “{ $kind }”, not a crossword.
crossword-file-cut = The file is cut short in { $part ->
    [header] its header
    [grid] its grid
    [text] its clues or credits
   *[section] its rebuses or circles
  }.
crossword-file-unclosed = The XML is cut short: the element “{ $name }” is never closed.
crossword-file-zip = The zip archive is damaged, empty or cut short.
crossword-file-size = It must have { $height } rows of { $width } cells, as “dimensions” says.
crossword-file-place = A “{ $name }” element at x="{ $x }" y="{ $y }" is not in the { $width }×{ $height } grid.
crossword-file-clue-line = The line { $line } is among the clues, but is not of the form “A1. Clue ~ ANSWER”.

## What reading leaves behind

crossword-unread-checksum = The file’s checksums are wrong, so it may be damaged. Check its answers and clues.
crossword-unread-scrambled = The answers are scrambled, so the puzzle is read without them.
crossword-unread-solution = The solution holds only placeholders, such as “{ $text }”, so the puzzle is read without answers.
crossword-unread-placeholders = { $count ->
    [one] “{ $text }” at row { $row }, column { $column } of the solution is taken for a placeholder, so that cell has no answer.
   *[other] { $count } cells have no answer, since the solution holds placeholders there, such as “{ $text }” at row { $row }, column { $column }.
  }
crossword-unread-clue-count = The file has { $clues } clues for { $entries } entries, so some may be out of place.
crossword-unread-misfits = { $count ->
    [one] The answer beside one clue is not what the grid has there.
   *[other] The answers beside { $count } clues are not what the grid has there.
  } The grid is kept.
crossword-unread-kind = This { $kind ->
    [acrostic] acrostic
   *[coded] codeword
  } is read as a crossword: cells with the same number are no longer linked.
crossword-unread-arrows = The clues that stand in cells are read as lists, without their arrows.
crossword-unread-files = { $count ->
    [one] One other file in the archive is
   *[other] { $count } other files in the archive are
  } not read.
crossword-unread-pictures = { $count ->
    [one] A picture is
   *[other] { $count } pictures are
  } not kept.
crossword-unread-links = { $count ->
    [one] A link keeps only its text.
   *[other] { $count } links keep only their text.
  }
crossword-unread-progress = A solver’s letters and time are not kept.
crossword-unread-corner-marks = The marks in the other corners of { $count ->
    [one] one cell
   *[other] { $count } cells
  } are not kept.
crossword-unread-shapes = { $count ->
    [one] A shape in a cell becomes a circle.
   *[other] { $count } shapes in cells become circles.
  }
crossword-unread-text-colors = The colours and fonts of text are not kept.
crossword-unread-credit-formatting = The title, credits and notes lose their formatting.
crossword-unread-clue-extras = Hints, references and explanations beside the clues are not kept ({ $count }).
crossword-unread-completion = The message shown on completion is not kept.
crossword-unread-stray-cells = { $count ->
    [one] One clue names cells that are not white; they are left out of its answer.
   *[other] { $count } clues name cells that are not white; those are left out of their answers.
  }
crossword-unread-answers = { $count ->
    [one] One cell accepts several answers, and keeps
   *[other] { $count } cells accept several answers, and keep
  } only the first.
crossword-unread-rebuses = { $count ->
    [one] One cell is marked as a rebus that the file does not spell out, and keeps only its
   *[other] { $count } cells are marked as rebuses that the file does not spell out, and keep only their
  } first letter.
crossword-unread-fields = These fields are not kept: { $names }.

## What writing loses

crossword-loss-text = “{ $before }” becomes “{ $after }”.
crossword-loss-omitted = { $count ->
    [one] An omitted cell becomes a block.
   *[other] { $count } omitted cells become blocks.
  }
crossword-loss-circles = { $count ->
    [one] A circle is
   *[other] { $count } circles are
  } lost.
crossword-loss-shades = { $count ->
    [one] A shaded cell loses its colour.
   *[other] { $count } shaded cells lose their colour.
  }
crossword-loss-givens = The given letters of { $count ->
    [one] one cell
   *[other] { $count } cells
  } are lost.
crossword-loss-bars = { $count ->
    [one] A bar is
   *[other] { $count } bars are
  } lost.
crossword-loss-labels = The grid is numbered afresh, which changes { $count ->
    [one] one cell’s number
   *[other] the numbers of { $count } cells
  }. Check any clue that refers to another.
crossword-loss-diagramless = The puzzle is no longer marked as diagramless.
crossword-loss-style = The vocabulary style is lost: the space around the words becomes blocks.
crossword-loss-noted = { $count ->
    [one] A clue has no run of its own and moves
   *[other] { $count } clues have no run of their own and move
  } to the notes: { $entries }.
crossword-loss-moved = { $count ->
    [one] A clue no longer matches its answer’s cells, and goes to the run where it starts
   *[other] { $count } clues no longer match their answers’ cells, and go to the runs where they start
  }: { $entries }.
crossword-loss-renamed = { $count ->
    [one] A clue changes its
   *[other] { $count } clues change their
  } number or list: { $entries }.
crossword-loss-formatting = Formatting such as italics is lost in { $entries }.
crossword-loss-enumerations = The word lengths change or are lost in { $entries }.

## Editing what a file brought

crossword-fixed-clues = Other clues
crossword-fixed-unplaced = No place in the grid
crossword-fixed-remove = Remove the clue for { $entry }
crossword-own-numbers = This puzzle has numbers of its own, which stay where they are when the blocks change.
crossword-renumber = Number it in the standard way
