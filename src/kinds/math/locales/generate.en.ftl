math-settings = { $level }, { $size }×{ $size }, { $layout ->
        [sparse] sparse
       *[lattice] lattice
    }, { $bank ->
        [on] with a bank
       *[off] no bank
    }

stage-math-fill = Filling
stage-math-fill-advice = Most found no full board of true equations: the operators, range, times tables and carrying leave too few equations that can cross. A sparse layout or a wider range leaves more.
stage-math-dig = Digging
stage-math-dig-advice = Most could not be dug to the techniques, depth and stalls that the level asks for. A bank, × and ÷, and a higher hole ratio give a solver more to reason about.

## Settings that can never work

math-refuse-reversed = In the profile, the { $name ->
        [range] range
        [depth] chain depth
       *[stalls] number of stalls
    } starts at { $min }, which is above its end, { $max }.
math-refuse-technique = { $level } needs the technique “{ $needed }”, but the profile stops at “{ $hardest }”.
math-refuse-depth = A chain depth from { $min } to { $max } cannot give { $level }. Of the boards that need only one-unknown steps, those up to depth { $easy } are Easy and the deeper ones are Normal.
math-refuse-stall = { $level } boards need only one-unknown steps, so they never stall, but the profile asks for a stall.
math-refuse-no-stall = { $level } boards stall at least once, but the profile allows no stall.
math-refuse-no-operator = None of the chosen operators has a weight above zero in the profile.
math-refuse-narrow = The numbers from { $min } to { $max } make too few equations with the chosen operators.
math-refuse-corner = With only { $operator }, one corner of the lattice is the { $gathers ->
        [sum] sum
       *[product] product
    } of { $operands } of its numbers, which is more than { $max }.
math-refuse-few-holes = The hole ratio allows { $holes } { $holes ->
        [one] hole
       *[other] holes
    }, too few to put one in each of { $equations } equations.
math-refuse-too-deep = A chain of depth { $depth } needs as many holes, and this board can have at most { $holes }.
math-refuse-many-stalls = { $stalls } stalls need as many holes, and this board can have at most { $holes }.

## Digging again

math-redig-broken = The board has errors. Mend them before digging again.
math-redig-unknown-values = Some holes have no value under them, and the board has no single solution to take them from.
math-redig-failed = No way was found to dig these numbers to { $level }. { $locked ->
        [0] Try a bank, another level or a new board.
       *[other] Unlock some cells, or try a bank or another level.
    }

## Command line

math-cli-size = 5, 7, 9 or 11 (default: 7)
math-cli-layout = lattice, or sparse for a criss-cross of short equations (default: lattice)
math-cli-bank = list the values of the holes as tiles (default for sparse boards, and for hard and expert at size 5)
math-cli-no-bank = give no tiles
math-cli-evaluation = precedence or left-to-right (default: precedence)
math-cli-range = the values on the board, such as 1..20 (default: by level)
math-cli-operators = use only these: add,subtract,multiply,divide, or their signs
math-cli-tables = multiply and divide only within the times tables up to N
math-cli-no-carrying = no sum carries and no subtraction borrows
math-cli-profile = a JSON file that changes the level’s profile
math-cli-bad-range = --range takes two whole numbers from 0 to { $limit }, the smaller first, such as 1..20; not “{ $value }”.
math-cli-bad-operators = --operators takes some of add,subtract,multiply,divide or of + - x /, not “{ $value }”.
math-cli-bad-profile = This is not a profile. A profile is an object with some of these fields: { $fields }.
