## The checks of `verify`, beside the gates

stage-puzzle-hash = Puzzle hash
stage-solution = Answers
stage-evidence = Evidence
stage-recipe = Recipe

verify-puzzle-hash = The evidence is about another puzzle: this one was changed after it was examined.
amend-changed = Its puzzles were changed after it was written, so it is left as it is.
amend-withheld = Nothing was changed, since “{ $id }” would still not pass every check. { $reason }
verify-no-answers = Its answers are left out and cannot be worked out. It can only be checked together with its answers file.
verify-solution = The stored solution is not the puzzle's one solution.
verify-answers-changed = Its answers were changed after it was examined. If that was meant, delete its “evidence”.
verify-grade = It is stored as { $stored }, but it grades as { $found }.
verify-regraded = Another version of the checks graded it { $stored }. Today it grades as { $found }.
verify-evidence = The evidence gives { $field } as { $stored }, but it is { $found }.
verify-recipe-kind = The recipe is for the kind { $stored }, but the puzzle is of the kind { $found }.
verify-recipe-level = The recipe asks for { $stored }, but the puzzle grades as { $found }.
verify-recipe-other-puzzle = The recipe gives another puzzle.
verify-repeat = It is a duplicate of “{ $id }”.
stage-id = Id
stage-repeat = Duplicate

## Answers

answers-other-format = This is not a Gridwright answers file.
answers-other-puzzle = The answers file has an answer for “{ $id }”, but to another puzzle. It belongs to another version of the bundle.

## Comparing two bundles

compare-changed = Changed
compare-added = Added
compare-removed = Removed
compare-part-puzzle = puzzle
compare-part-solution = answers
compare-part-title = title
compare-part-grade = level
compare-part-evidence = evidence
compare-part-recipe = recipe
compare-column-change = Change
compare-column-id = Id
compare-column-title = Title
compare-column-parts = What differs
compare-summary = { $changed } changed, { $added } added, { $removed } removed, { $unchanged } unchanged.
compare-reordered = The puzzles that both have are in another order.
compare-same-version = Both are called version { $version }, although they differ.

## The daily feed

feed-other-format = This is not the index of a Gridwright feed. Choose another folder, so that it is not replaced.
feed-out-of-order = The date { $date } is repeated or out of order.
feed-bad-date = “{ $date }” is not a date. Write it as year, month and day, such as 2028-02-29.
feed-no-such-day = The feed has no day { $date }.
feed-no-such-id = The bundle has no puzzle with the id “{ $id }”.
feed-id-taken = “{ $id }” is already the puzzle of { $date }.
feed-no-spare = Every puzzle of the bundle is used, so none is left for { $date }. Use a bundle that has a new one.
feed-shortage = Too few at the level { $level }: the curve needs { $needed }, and the bundle has { $available } to give.
feed-unfilled = The bundle is { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } short of the days asked for.
feed-borrowed = { $count ->
        [one] 1 day takes
       *[other] { $count } days take
    } a puzzle of the nearest level instead.
feed-span = { $count ->
        [one] The feed has 1 day, { $first }.
       *[other] The feed has { $count } days, from { $first } to { $last }.
    }
feed-kept = { $count ->
        [one] 1 day was
       *[other] { $count } days were
    } in the feed already. Published days are never moved.
feed-withdrawn = { $count ->
        [one] 1 day is
       *[other] { $count } days are
    } withdrawn.
feed-foreign = { $count ->
        [one] 1 day has a puzzle that is not in this bundle. It stays published until it is withdrawn.
       *[other] { $count } days have puzzles that are not in this bundle. They stay published until they are withdrawn.
    }
feed-duplicates = { $count ->
        [one] 1 puzzle is a duplicate, and gets no day.
       *[other] { $count } puzzles are duplicates, and get no day.
    }
feed-edited = { $count ->
        [one] The puzzle of { $first } is replaced by another version with the same id.
       *[other] The puzzles of { $count } days, from { $first }, are replaced by other versions with the same ids.
    }
feed-repeated = These days have the same puzzle: { $dates }. Replace all but one.
feed-spare = { $count ->
        [one] 1 puzzle is
       *[other] { $count } puzzles are
    } left over, for replacements.

## The self-test

selftest-other-level = Graded again, it is of another level than was asked for.
selftest-solved-at-start = The game is solved before any move.
selftest-no-hint = The hints give no next step, although the puzzle is not solved.
selftest-bad-hint = A hint’s move is a mistake, or changes nothing.
selftest-endless = The hints do not come to an end.
selftest-other-game = A saved game is restored differently.

## Publishing

publish-refused = { $count ->
        [0] There is no puzzle to publish.
        [one] Nothing was written, because 1 puzzle fails verification.
       *[other] Nothing was written, because { $count } puzzles fail verification.
    }
publish-no-draft = Only a book, pictures and a web page can be marked as a draft.
publish-unknown-keys = The puzzles keep keys that Gridwright does not know. See that none of them holds an answer.
publish-answers-elsewhere = { $file }: This bundle's recipes are in its answers file, which a new one could not replace. Name another file.
