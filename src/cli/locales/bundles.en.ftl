verify-about = run every gate again, trusting nothing that is stored
verify-recipes = also make each puzzle again from its recipe
verify-volumes = the files are volumes of one collection: look for repeats across them
verify-failure = { $id }: [{ $check }] { $reason }
verify-summary = { $passed } of { $total } { $total ->
        [one] puzzle passes
       *[other] puzzles pass
    } every check.
verify-outdated = { $count ->
        [one] 1 of them is older than a gate that it does not pass. It
       *[other] { $count } of them are older than a gate that they do not pass. They
    } cannot be exported until that is mended.
verify-remade = { $remade } of { $total } were made again from their recipes.
verify-content-matches = The content hash matches.
verify-content-differs = [Content hash] The puzzles were changed after the bundle was written.
verify-content-absent = There is no content hash to check.

compare-about = list the puzzles that were changed, added and removed since an earlier bundle
compare-earlier = the earlier bundle
compare-later = the later bundle, or a project
compare-json = print one line of JSON per difference

answers-from = take the answers from this file, for a bundle that leaves them out

bundle-flag-title = the title
bundle-flag-author = an author; repeat it for several
bundle-flag-edition = the bundle’s own version, such as 1.2
bundle-flag-no-answers = leave the answers out
bundle-flag-answers-to = write the answers to this file, and leave them out of the bundle

csv-flag-semicolons = for a spreadsheet that writes decimal commas

feed-flag-start = the first date, such as 2028-01-01 (default: the feed’s first, or today in UTC)
feed-flag-days = how many days (default: as many as there are puzzles)
feed-flag-year = every day of this year
feed-flag-curve = the levels from Monday to Sunday (default: { $curve })
feed-flag-strict = write nothing if a level runs short, instead of using the nearest
feed-flag-withdraw = take this day’s puzzle down; repeat it for several
feed-flag-replace = give this day a spare puzzle, or the one with this id
feed-bad-curve = --curve takes seven levels, from Monday to Sunday, or one for every day; not { $count }.
feed-year-and-dates = Give --year, or --start and --days, but not both.
feed-not-written = Nothing was written. Make more puzzles, ask for fewer days, or change --curve.

selftest-about = try every kind, size and level, from generating to a solved game
selftest-kind = only this kind: { $kinds }
selftest-size = only this size, such as 7 or 5x4
selftest-samples = how many puzzles of each configuration (default: 1)
selftest-seed = another seed samples other puzzles
selftest-json = print one line of JSON per configuration
selftest-no-such-size = There is no size “{ $size }” to test.
selftest-size-column = Size
selftest-available = available
selftest-coming-soon = coming soon
selftest-refused = not offered
selftest-stage-generation = Generation
selftest-stage-counting = Counting
selftest-stage-grading = Grading
selftest-stage-saving = Saving
selftest-stage-completion = Completion
selftest-claims = Of the { $available } available, the samples had one solution in { $unique } and needed no guessing in { $deduced }.
selftest-summary = { $available } available, { $soon } coming soon, { $refused } not offered by design.

bundle-written = Wrote { $count } verified { $count ->
        [one] puzzle
       *[other] puzzles
    } to { $file }.
