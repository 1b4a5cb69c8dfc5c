publish-target-bundle = Bundle
publish-target-csv = CSV
publish-target-feed = Daily feed

data-duplicates = { $count ->
        [one] 1 puzzle is a duplicate
       *[other] { $count } puzzles are duplicates
    }
data-lacks-answers = This bundle leaves its answers out.
data-add-answers = Choose its answers file…

## The bundle

data-version = version { $version }
data-verified = { $count ->
        [one] 1 puzzle has just passed every gate.
       *[other] { $count } puzzles have just passed every gate.
    }
data-one-solution = Proved to have one solution
data-no-guessing = Solved with no guessing
data-content-hash = Content hash
data-answers = Answers
data-answers-inside = In the bundle
data-answers-apart = In a separate file
data-answers-nowhere = Left out
data-answers-inside-note = One file, with each puzzle’s solution, recipe and evidence.
data-answers-apart-note = You choose a place for the answers, and then one for the bundle. The recipes go with the answers, because a seed would make them again.
data-answers-nowhere-note = Riddles and math crosswords can still be played and verified. Word crosswords cannot.
data-save-bundle = Save the bundle…
data-changes = What has changed
data-changes-since = Changes since { $file }
data-compare = Compare with an earlier bundle…
data-compare-note = Puzzles keep their ids when they are edited, so any earlier version of this bundle can be compared with it.

## The evidence

data-csv-preview = The first rows
data-csv-separator = Separator
data-csv-comma = Comma, with decimal points
data-csv-semicolon = Semicolon, with decimal commas
data-csv-note = One row for each puzzle: its level, its proofs and the figures behind its grade. Choose the separator that suits how your spreadsheet writes numbers.
data-save-csv = Save the CSV…

## The daily feed

data-feed-start = First date
data-feed-days = Days
data-feed-all = All puzzles
data-feed-bad-days = The number of days must be a whole number from 1 to { $max }.
data-feed-curve = Level of each weekday
data-feed-answers = Include the answers
data-feed-new = Once it is saved, the feed’s days stay where they are. To change a feed that was saved elsewhere, open its index.json first.
data-feed-continuing = This continues a saved feed. Save it to the same folder.
data-feed-open = Open a feed’s index…
data-feed-forget = Start a new feed
data-feed-borrowed = Off the curve
data-feed-earlier = Earlier months
data-feed-later = Later months
data-feed-day = The chosen day
data-feed-withdrawn = Withdrawn
data-feed-instead = { $level }, instead of { $wanted }
data-feed-withdraw = Withdraw
data-feed-replace = Replace
data-feed-take-back = Take back the last change of a day
data-save-feed = Save the feed…
data-feed-done = Saved a feed of { $count } { $count ->
        [one] day
       *[other] days
    } in { $folder }.
