## The review command

math-review-equation = { $run }: { $text }
math-review-conflict = { $limit ->
        [bank] With the tiles of the bank,
       *[range] With holes from { $min } to { $max },
    } { $count ->
        [one] this cannot hold:
       *[other] these cannot all hold, though without any one of them the rest can:
    }
math-review-repair = Repair { $number }, reveal: { $cells }
math-review-redundant = Each of these can go, though perhaps not together:
math-review-nothing = Nothing was found to mend or to spare.

math-review-bank = { $count ->
        [0] The bank, which is empty
       *[other] The bank: { $tiles }
    }
math-review-range = The range: holes from { $min } to { $max }

## Edits on offer

math-offer-reveal = Reveal the { $value } in { $cell }.
math-offer-dig = Dig the { $value } in { $cell }.
math-offer-rewrite = Change { $cell } from { $old } to { $text }.
math-offer-range = Widen the range: from { $min } to { $max }.
math-offer-bank-on = Turn the bank on.
math-offer-bank-off = Turn the bank off.
math-offer-tiles = { $how ->
        [add] Add { $added } to the bank.
        [remove] Take { $old } out of the bank.
       *[replace] In the bank, replace { $old } with { $added }.
    }
math-offer-precedence = Work out × and ÷ first.
math-offer-left-to-right = Work from left to right.
math-offer-adopt = { $count ->
        [one] The value under one hole changes.
       *[other] The values under { $count } holes change.
    }

## Diagnosis

math-certain = Certain in all: { $count } of { $total } { $total ->
        [one] hole
       *[other] holes
    }
math-certain-undecided = The counter could not tell about { $count } more.
math-note-certain = The same in every solution.
math-note-conflict = In conflict ({ $equation }).
math-legend-conflict = { $count } { $count ->
        [one] equation cannot hold
       *[other] equations conflict
    }

math-worth-givens = What each given is worth
math-worth-equations = What each equation is worth
math-worth-given = { $value } in { $cell }
math-worth-figure = { $exact ->
        [yes] { $count }
       *[no] { $count }+
    }
math-worth-without = { $exact ->
        [yes] { $count }
       *[no] At least { $count }
    } { $count ->
        [one] solution
       *[other] solutions
    } without it.
math-role-required = Required
math-role-required-help = solutions without each
math-role-foothold = Foothold
math-role-foothold-help = unique without it, but harder
math-role-noise = Noise
math-role-noise-help = unique without it, and no harder
math-role-fixed = Fixed
math-role-fixed-help = outside the range of the holes
math-role-unknown = Not known
math-role-unknown-help = the counter ran out of budget
