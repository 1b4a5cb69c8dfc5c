## Techniques

zebra-technique-given = Read a clue
zebra-technique-last-option = Last option
zebra-technique-anchor = Anchor
zebra-technique-either-or = Either-or
zebra-technique-carry-over = Carry over
zebra-technique-narrowing = Narrowing
zebra-technique-subset = Pair or triple
zebra-technique-either-way = Either way
zebra-technique-cross-elimination = Cross-elimination
zebra-technique-overlap = Overlap
zebra-technique-linked-clues = Linked clues
zebra-technique-what-if = What-if
zebra-technique-nested-what-if = Nested what-if

## Marks in words. $sound is how the last word begins: i, o or other.

zebra-say-and = { $first } and { $last }
zebra-say-or = { $first } or { $last }
zebra-say-nor = { $first } or { $last }
zebra-say-position = position { $position }
zebra-say-item-of = { $item } ({ $category })
zebra-say-is-at = { $a } is in position { $positions }
zebra-say-not-at = { $a } is not in position { $positions }
zebra-say-only-at = { $a } can only be in position { $positions }
zebra-say-is-with = { $a } goes with { $others }
zebra-say-not-with = { $a } does not go with { $others }
zebra-say-only-with = { $a } can only go with { $others }

## Steps. $grounds counts the marks in $because, and $count the clues in $clues.

zebra-step-given = By clue { $clues }, { $effects }.
zebra-step-last-option = Everything else is ruled out for { $subject }, so { $effects }.
zebra-step-anchor = { $grounds ->
        [0] By clue { $clues }, { $effects }.
       *[other] Since { $because }, clue { $clues } means that { $effects }.
    }
zebra-step-narrowing = { zebra-step-anchor }
zebra-step-either-or = { $grounds ->
        [0] By clue { $clues }, { $effects }.
       *[other] Since { $because }, clue { $clues } can hold in only one way: { $effects }.
    }
zebra-step-join = The matches so far put { $group } together.
zebra-step-share = Since { $group } go together, what is ruled out for one is ruled out for { $size ->
        [2] both
       *[other] all
    }: { $outsiders }.
zebra-step-share-too = What is ruled out for one is ruled out for all: { $outsiders }.
zebra-step-compare = Since { $group } go together, compare their marks: a cross for one is a cross for the rest.
zebra-step-subset = Between them, { $members } must take { $options }, so { $effects }.
zebra-step-either-way = { $grounds ->
        [0] Whichever way clue { $clues } holds, { $effects }.
       *[other] We know that { $because }. So whichever way clue { $clues } holds, { $effects }.
    }
zebra-step-cross-elimination = We know that { $because }. That leaves no option in common, so { $effects }.
zebra-step-overlap = { $grounds ->
        [0] Wherever the two items of clue { $clues } go, one of them takes { $place }, so { $effects }.
       *[other] We know that { $because }. Wherever the two items of clue { $clues } go, one of them takes { $place }, so { $effects }.
    }
zebra-step-linked-clues = { $grounds ->
        [0] { "" }
       *[other] We know that { $because }.{ " " }
    }{ $count ->
        [1] Taken together, the parts of clue { $clues }
       *[other] Taken together, clues { $clues }
    } mean that { $effects }.
zebra-step-what-if = Suppose that { $assumed }. { $links ->
        [0] { "" }
       *[other] Then { $chain }.{ " " }
    }{ $outcome } So { $effects }.
zebra-step-consequence = { $effects }{ $count ->
        [0] { "" }
        [1] { " " }(clue { $clues })
       *[other] { " " }(clues { $clues })
    }
zebra-step-outcome = { $count ->
        [0] That cannot fit the other marks.
        [1] That breaks clue { $clues }.
       *[other] That breaks clues { $clues }.
    }
zebra-step-nested-what-if = Suppose that { $assumed }. Every case that follows from it ends in a contradiction, so { $effects }.
zebra-step-clue-fails = { $grounds ->
        [0] Contradiction:
       *[other] Contradiction: { $because }, so
    } { $count ->
        [1] clue { $clues } cannot hold.
       *[other] clues { $clues } cannot both hold.
    }
zebra-step-impasse = Contradiction: it cannot be that { $because }.
