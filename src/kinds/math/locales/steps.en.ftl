math-rung-one-unknown = One unknown
math-rung-one-equation = One equation
math-rung-crossing = Crossing
math-rung-pencil-marks = Pencil marks
math-rung-what-if = What-if

math-technique-check = Check
math-technique-one-unknown = One unknown
math-technique-bounds = Bounds
math-technique-factors = Factors
math-technique-tiles = Tiles
math-technique-last-value = Last value
math-technique-crossing = Crossing
math-technique-only-place = Only place
math-technique-pencil-marks = Pencil marks
math-technique-what-if = What-if

math-signal-tier = Hardest tier
math-signal-depth = Chain depth
math-signal-stalls = Stalls
math-signal-openings = Opening moves
math-signal-equations = Equations
math-signal-holes = Holes
math-signal-crossings = Holes at crossings
math-signal-clusters = Groups of linked holes
math-signal-largest-cluster = Largest group
math-signal-loops = Rings of holes

## Steps. $left is how many values the hole is left with: none, single or several.

math-list-and = { $rest } and { $last }
math-list-or = { $rest } or { $last }
math-many-values = one of { $count } values

math-step-false = { $equation } is false.
math-step-wrong-bank = The tiles cannot fill the holes: there must be one for each hole, and all within the range.
math-step-one-unknown = { $left ->
        [none] No whole number from { $min } to { $max } makes { $equation } true.
       *[single] { $equation }, so { $cell } is { $values }.
    }
math-step-no-tile = { $equation } needs { $cell } to be { $values }, but no such tile is left.
math-step-bounds = { $left ->
        [none] With values from { $min } to { $max }, { $equation } is out of reach.
       *[single] With values from { $min } to { $max }, { $equation } is within reach only if { $cell } is { $values }.
    }
math-step-factors = { $left ->
        [none] No whole numbers from { $min } to { $max } make { $equation } true.
       *[single] In whole numbers from { $min } to { $max }, { $equation } works only if { $cell } is { $values }.
    }
math-step-tiles = { $left ->
        [none] No tiles that are left make { $equation } true.
       *[single] With the tiles that are left, { $equation } works only if { $cell } is { $values }.
    }
math-step-last-tile = The bank has nothing left but { $values }, so that goes in { $cell }.
math-step-last-value = The range holds only { $values }, so that goes in { $cell }.
math-step-crossing = By { $equation }, { $cell } is { $first }; by { $other }, it is { $second }. { $left ->
        [none] No value suits both.
       *[single] Only { $values } suits both.
    }
math-step-only-place = { $copies ->
        [one] The tile { $values } must go somewhere, and no hole but { $cell } can take it.
       *[other] There are { $copies } tiles of { $values } and just as many holes that can take them. { $cell } is one of those.
    }
math-step-pencil-marks = { $basis ->
        [marks] Given the marks in { $marked }
        [tiles] With the tiles that are left
       *[range] With values from { $min } to { $max }
    }, { $count ->
        [0] there is
        [one] { $equations } leaves
       *[other] { $equations } together leave
    } { $left ->
        [none] nothing for { $cell }.
        [single] only { $values } for { $cell }.
       *[several] { $values } for { $cell }. Pencil them in.
    }
math-step-what-if = Suppose that { $cell } is { $tried }: following that through ends in a contradiction. { $left ->
        [none] Nothing else can go there.
       *[other] So { $cell } is { $values }.
    }
