zebra-review-clue = Clue { $number }: { $sentence }
zebra-review-conflict = These cannot all hold, though without any one of them the rest can:
zebra-review-repair = Repair { $number }, add:
zebra-review-redundant = Each of these can go, though perhaps not together:
zebra-review-nothing = There is nothing to mend or to spare.

zebra-offer-add = Add: { $sentence }
zebra-offer-reveal = Reveal: { $sentence }
zebra-offer-remove = Remove: { $sentence }
zebra-offer-replace = Change “{ $old }” to “{ $sentence }”

zebra-worth-required = Required: { $count } solutions without it.
zebra-worth-required-many = Required: at least { $count } solutions without it.
zebra-worth-foothold = A foothold: no more solutions without it, but a harder path.
zebra-worth-noise = Noise: no more solutions without it, and no harder.
zebra-worth-duplicate = Says nearly the same as clue { $number }: no more solutions without it.
zebra-worth-unknown = The counter ran out of budget.
zebra-worth-false = False of the intended solution.
zebra-worth-conflict = Part of the conflict.

zebra-strip = The selected clue
zebra-strip-clue = Clue { $number }.
zebra-strip-note = Note
zebra-strip-lock = Lock this clue against suggested edits
zebra-strip-legend = Beside each clue: the solutions there would be without it, or ↑ foothold, – noise, ≈ near-duplicate, × conflict, ≠ false.

zebra-certain = Certain in all: { $count } of { $total } cells
zebra-certain-open = ?
zebra-intended-false = { $count ->
        [one] Clue { $clues } is
       *[other] Clues { $clues } are
    } false of the intended solution.
zebra-intended-forget = Forget that solution
zebra-intended-adopt = Make this the intended solution
zebra-intended-help = Repairs keep the intended solution, and clues that are false of it are marked.
