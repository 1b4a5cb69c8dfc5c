difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-expert = Expert

error-unexpected = Gridwright hit a fault of its own: { $detail }
error-attachment-missing = A file that these settings use is not attached (hash { $hash }).
error-no-logic = { $kind }: this kind of puzzle is not solved by deduction, so it has no count or trace.
error-engine-hung = An engine stopped answering. Your work is untouched.
error-engine-stopped = An engine stopped unexpectedly. Your work is untouched.

## Stages of generation, and the gates among them

stage-rules = Rules
stage-rules-advice = Most broke the rules of the puzzle.
stage-count = One solution
stage-count-advice = Most did not have exactly one solution.
stage-deduce = Deducible
stage-deduce-advice = Most could not be solved by deduction.
stage-grade = Grade
stage-grade-advice = Most came out at another level.
stage-round-trip = Round trip
stage-round-trip-advice = Most changed when they were saved and read back.

gate-no-solution = It has no solution.
gate-several-solutions = It has more than one solution.
gate-count-unknown = The counter ran out of budget before it could prove that there is one solution.
gate-other-solution = Its one solution is not the intended one.
gate-not-deducible = It has one solution, but no chain of known techniques reaches it.
gate-proofs-disagree = The deducer and the counter arrive at different solutions.
gate-round-trip = It changes when it is saved and read back.

generation-exhausted = None of { $attempts } attempts gave a puzzle with these settings. { $advice }
generation-nearest = The nearest setting that works: { $setting }.

## Verdicts

verdict-none = No solution
verdict-unique = Unique
verdict-several = { $count } solutions
verdict-at-least = At least { $count } { $count ->
        [one] solution
       *[other] solutions
    }
review-unknown = A count ran out of budget, so this review may be incomplete.
verdict-unknown = Count unknown
verdict-no-guessing = no guessing
verdict-guessing = needs a what-if
verdict-stalled = deduction stalls
verdict-contradiction = contradiction
verdict-ready = Passes every gate
verdict-unfinished = Not ready
verdict-problems = { $count } { $count ->
        [one] error
       *[other] errors
    }
