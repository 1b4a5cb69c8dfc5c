## Diagnoses and the edits on offer

offers-searching = Searching…
offer-apply = Apply this edit
repairs = Repairs
repairs-none = No small repair was found.
conflict = The conflict
conflict-summary = { $count ->
        [0] No one part is to blame: the puzzle’s own rules leave no solution.
        [one] This one cannot hold, even alone.
       *[other] These { $count } cannot all hold. Without any one of them, the rest can.
    }
conflict-steps = { $count } { $count ->
        [one] step
       *[other] steps
    } to the contradiction

grade-hardest = The hardest technique is “{ $technique }”, needed at { $count ->
        [one] step
       *[other] steps
    }
adjust-harder = Harder
adjust-easier = Easier
adjust-harder-none = No small edit makes it harder and keeps its solution and locks.
adjust-easier-none = No small edit makes it easier and keeps its solution and locks.
reach-easy = Make it Easy
reach-normal = Make it Normal
reach-hard = Make it Hard
reach-expert = Make it Expert
reach-none = No sequence of edits to { $level } was found that keeps the solution and the locks.
reach-done = Now { $level }, after { $count } { $count ->
        [one] change
       *[other] changes
    }. One undo takes it back.

## Status, notes and snapshots

versions = Status, notes and snapshots
status = Status
status-draft = Draft
status-in-review = In review
status-approved = Approved
status-lapsed = It was “{ $status }”, but the puzzle has changed since.
note = Notes
note-present = Has notes
snapshots = Snapshots
snapshot-take = Name this version to keep it…
snapshot-restore = Go back to “{ $name }”
snapshot-compare = Compare
snapshot-compare-with = Compare with “{ $name }”
snapshot-comparison = Compare two versions
snapshot-now = Now
snapshot-first = First version (dashed line)
snapshot-second = Second version (solid line)
snapshot-only-in = Only in “{ $name }”
snapshot-nothing = Nothing.

## The tuning lab

design-mode = View
design-mode-edit = Edit
design-mode-lab = Lab
lab = Tuning lab
lab-intro = See what a setting gives over many seeds, and not just one. Run it as A, change something under Tune, and run that as B. A click on a bar opens a puzzle from it.
lab-seeds = Seeds
lab-slot-a = Run A
lab-slot-b = Run B
lab-empty-a = Runs the current settings in the background.
lab-empty-b = A second setting, on the same seeds.
lab-run = Run
lab-stop = Stop
lab-open = Open a puzzle from this bar
lab-made = { $made } of { $seeds } made
lab-summary = { $made } · p50 { NUMBER($p50, maximumFractionDigits: 0) } ms · p99 { NUMBER($p99, maximumFractionDigits: 0) } ms
lab-grades = Grades
lab-score = Score
lab-depth = Chain depth
lab-stalls = Stalls
lab-time = Time, in ms
lab-mix = Achieved mix, in %
