## The rules and the selected cell

math-source = Rules and text
math-range = Range of the holes
math-rows-by-columns = Rows × columns
math-rows = Rows
math-columns = Columns
math-evaluation = Evaluation
math-evaluation-precedence = × and ÷ first
math-evaluation-left-to-right = Left to right
math-bank = Bank
math-tiles = Tiles
math-tiles-none = No tiles
math-tiles-help = Type the tiles, or clear the field to take them from the holes.
math-tiles-unreadable = Write the tiles as whole numbers, such as “2 3 3 8”.
math-field-from = { $field }, from
math-field-to = { $field }, to
math-field-not-whole = “{ $field }” takes a whole number from { $min } to { $max }.
math-text-label = The board as text
math-adopt-why = The one solution is not what lies under the holes.
math-adopt = Put it under the holes

math-cell = The selected cell
math-cell-named = Cell { $cell }
math-cell-value = Value
math-cell-hole = Dig or restore (Space)
math-cell-lock = Lock or unlock (L)
math-key-unknown = Hole with no value
math-key-equals = Equals sign
math-key-block = Block
math-operator-add = Addition
math-operator-subtract = Subtraction
math-operator-multiply = Multiplication
math-operator-divide = Division

## The board

math-board = Board { $rows }×{ $columns }
math-board-empty = Type a board in the text, or give it rows and columns.
math-hole-map = Hole map
math-solution = The filled board
math-cell-label = { $cell }: { $type ->
        [given] given { $text }
        [hole] hole over { $text }
        [empty] hole
        [block] block
       *[sign] { $text }
    }
math-cell-locked = { $label }, locked
math-typing-hint = Type a number or a sign over the selected cell. Space digs or restores.

math-tool = What a click does
math-tool-dig = Dig
math-tool-select = Select
math-tool-lock = Lock
math-locked-count = { $count } locked
math-unlock-all = Unlock every cell
math-dig-again = Dig again: { $level }
math-dig-again-help = Digs new holes in these numbers, for the level and profile in Tune. Locked cells stay as they are.
math-dig-again-stop = Stop digging
math-dig-again-same = No other holes were found for this level. Unlock some cells, or try another level.

## Overlays

math-overlay = Overlay
math-overlay-values = Values
math-overlay-order = Order
math-overlay-stalls = Stalls
math-overlay-what-if = What if I dig?

math-legend = Legend
math-legend-given = Given
math-legend-hole = Hole, with the value under it
math-legend-order = Order
math-legend-depth = Depth
math-legend-flow = Flow
math-legend-breaks-stall = Way out of a stall
math-legend-differing = Two solutions differ in { $count } { $count ->
        [one] cell
       *[other] cells
    }
math-legend-no-stall = A solver never stalls on this board.
math-legend-stall = { $step ->
        [0] Stalls at the start
       *[other] Stalls after step { $step }
    }, with { $holes } { $holes ->
        [one] hole
       *[other] holes
    } left
math-or = or
math-stall-number = Stall { $number }

math-note-solved = Order { $order }, depth { $depth }: { $technique }.
math-note-candidates = { $count ->
        [0] No value fits.
        [one] One candidate: { $values }
       *[other] { $count } candidates: { $values }
    }
math-note-breaks-stall = The way out of a stall starts here.
math-note-differs = It is { $first } in one solution and { $second } in another.
math-note-forecast = { $action ->
        [dig] Dig it
       *[restore] Restore it
    }: { $outcome }.
math-note-forecast-graded = { math-note-forecast } The grade would be { $level }.

math-effect-safe = Safe
math-effect-harder = Harder
math-effect-easier = Easier
math-effect-ambiguous = Ambiguous
math-effect-unique = Makes it unique
math-effect-impossible = No solution
math-effect-unknown = Not known
math-outcome-safe = still unique, and about as hard
math-outcome-harder = still unique, but harder
math-outcome-easier = still unique, but easier
math-outcome-ambiguous = more than one solution
math-outcome-unique = the board becomes unique
math-outcome-impossible = no solution
math-outcome-unknown = the effect is not known

## Tune

math-tune-size = Size
math-tune-layout = Layout
math-layout-lattice = Lattice
math-layout-sparse = Sparse
math-tune-bank-auto = Auto ({ $usual ->
        [on] on
       *[off] off
    })
math-tune-bank-on = On
math-tune-bank-off = Off

math-profile = { $level } profile
math-profile-reset = Reset
math-profile-range = Values
math-profile-hardest = Hardest technique
math-profile-depth = Chain depth
math-profile-shares = Mix
math-profile-holes = Holes
math-profile-asked = Ask
math-profile-got = Got

math-tune-teachers = For teachers
math-tune-operators = Operators to use
math-tune-tables = Times tables
math-tune-tables-any = No limit
math-tune-tables-up-to = Up to { $value }
math-tune-no-carrying = No carrying or borrowing

math-list = Equations
