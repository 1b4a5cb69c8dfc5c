## Problems

math-grid-empty = The board has no cells.
math-grid-too-large = The board is { $rows }×{ $columns }, and the limit is { $limit }×{ $limit }.
math-grid-ragged = Row { $row } has { $length } { $length ->
        [one] cell
       *[other] cells
    }, but the first row has { $columns }.
math-cell-unknown = “{ $text }” is not a cell. A cell is a whole number, ? (a hole), + - * / =, or # (a block).
math-value-too-large = { $value } is too far from zero: the limit is { $limit }.
math-range-reversed = The range starts at { $min }, which is above its end, { $max }.
math-bank-too-large = The bank has too many tiles: the limit is { $limit }.
math-bank-count = The bank has { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    } for { $holes } { $holes ->
        [one] hole
       *[other] holes
    }, so there is no solution.
math-bank-differs = The tiles of the bank are not the values under the holes.
math-tile-out-of-range = The tile { $value } is outside the range, { $min } to { $max }, so there is no solution.
math-hole-out-of-range = The value under { $cell } is { $value }, outside the range, { $min } to { $max }.
math-no-equation = The board has no equation.
math-cells-stray = { $count ->
        [one] { $cell } is in no equation.
       *[other] { $count } cells are in no equation, starting at { $cell }.
    } An equation takes five or more cells in a line.
math-equation-malformed = { $run }, “{ $text }”, is not an equation: { $fault }.
math-expected-number = { $cell } should be a number or a hole
math-expected-operator = { $cell } should be +, −, × or ÷
math-expected-equals = { $cell } should be an equals sign, with the result after it
math-expected-result = a result should follow { $cell }
math-expected-end = it should end before { $cell }
math-equation-false = { $run }, { $text }, is false: the left side comes to { $value }.
math-equation-inexact = { $run }, { $text }, is false: it has a division that is not exact, or is by zero.

## The text form

math-text-unknown = “{ $text }” is not a cell. Write a whole number, ? or [7] for a hole, + − × ÷ =, or a dot for a block.
math-text-too-large = A board has at most { $limit } rows and { $limit } columns.
math-text-repeated = “{ $name }” is already set above.
math-text-bad-range = Write the range as two whole numbers, such as “range: 1..20”.
math-text-bad-evaluation = The evaluation is “precedence” or “left-to-right”.
math-text-bad-bank = The bank is “on”, “off”, or a list of tiles such as “bank: 2 3 3 8”.

## Samples

math-sample-first-steps = First steps
math-sample-first-steps-summary = A small board on which each value opens the equation that crosses it.
math-sample-criss-cross = Criss-cross with tiles
math-sample-criss-cross-summary = Short equations and a number bank. Where it stalls, the tiles that are left decide.
math-sample-ring = The ring
math-sample-ring-summary = One solution, yet no equation starts with a single unknown. It takes pencil marks and a what-if.
