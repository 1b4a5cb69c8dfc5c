cancel = Cancel
close = Close
dismiss = Dismiss
yes = Yes
no = No
number = { NUMBER($value, maximumFractionDigits: 2) }
percent = { NUMBER($value, maximumFractionDigits: 0) }%
checking = Checking…
nothing-to-analyse = There is nothing to analyse until the errors are mended.
preferences = Appearance and language
resize-panes = Resize the panes
chart-as-table = Show the chart as a table

## The start screen and the project

start-tagline = Design puzzles with live proof. Every edit is answered with evidence.
start-recent = Recent files
start-no-recent = Files that you open or save will be listed here.
start-blank = Write your own
project-untitled = Untitled
project-unsaved = Not saved
open-table-no-crossword = This looks like a table of words. Start or select a word crossword, then drop the file on it.
open-partly = { $file }: { $count ->
        [one] one puzzle could not be read, and was left out.
       *[other] { $count } puzzles could not be read, and were left out. The first:
    } { $detail }

puzzles = Puzzles
puzzle-count = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
puzzle-title = Puzzle title
puzzle-add = Add a puzzle
puzzle-duplicate = Duplicate this puzzle
puzzle-delete = Delete this puzzle
puzzle-named = { $title }
puzzle-copy = { $title } (copy)
verdict = Verdict
verdict-failed = Analysis failed

## The inspector

inspector = Inspector
tab-problems = Problems
tab-solutions = Solutions
tab-grade = Grade
tab-tune = Tune

problems-none = The draft has no errors.
problems-gates = Gates for export
gate-verdict-pass = passed
gate-verdict-fail = failed
gate-verdict-unknown = not decided

solutions-none = There is no solution: the puzzle contradicts itself.
solutions-unique = There is exactly one solution. The whole search found no other.
solutions-several = There are exactly { $count } solutions.
solutions-at-least = Counting stopped at { $count }, so there may be more.
solutions-unknown = The counter ran out of budget before it found a solution or proved that there is none.
solutions-side-by-side = Two solutions side by side
solution-number = Solution { $number }
solution-previous = Previous solution
solution-next = Next solution

grade-unsolved = There is no grade, because deduction does not reach a solution.
grade-unready = There is no grade until the puzzle passes its gates.
grade-score = Score { $score }
grade-techniques = Techniques used
grade-show-step = Go to the next step that uses it
grade-signals = Signals

tune-level = Level
difficulty-any = Any
tune-seed = Seed
tune-generating = Generating…
tune-follows = This puzzle follows the settings until you edit it.
tune-adds = This puzzle is kept; a new one is added.
tune-use-nearest = Use that setting
tune-rejections = Attempts rejected, by stage
presets = Saved settings
preset-save = Save under a name…
preset-delete = Delete “{ $name }”

## The trace

trace = Deduction
trace-scrubber = Step of the deduction
trace-step = The selected step
trace-position = Step { $step } of { $total }
trace-first = Go to the start
trace-last = Go to the end
trace-stalls = { $count } { $count ->
        [one] stall
       *[other] stalls
    }
trace-chart = Moves available at each step. Steps: { $steps }. Stalls: { $stalls }.
trace-tooltip = Step { $step }: { $moves } { $moves ->
        [one] move
       *[other] moves
    }
trace-column-step = Step
trace-column-technique = Technique
trace-column-moves = Moves available
trace-column-stall = Stall
trace-column-previous = Previous version
trace-start = Nothing is known yet. Step forward to follow a solver’s reasoning.
trace-no-steps = A solver has no move to start with.
trace-after-stall = after a stall
trace-end-solved = solved
trace-end-stalled = stuck after this
trace-end-contradiction = contradiction
trace-premises = Rests on { $count ->
        [one] step
       *[other] steps
    }

## Export

export = Export
export-title = Export a bundle
export-checking = Running every gate…
export-summary = { $ready ->
        [0] No puzzle passes every gate, so there is nothing to export.
        [one] One puzzle passes every gate.
       *[other] { $ready } puzzles pass every gate.
    } { $ready ->
        [0] { "" }
       *[other] { $withheld ->
            [0] { "" }
            [one] One does not, and will be left out.
           *[other] { $withheld } do not, and will be left out.
        }
    }
export-withheld = Not exported
export-more = … and { $count } more
export-confirm = { $count ->
        [0] Export…
        [one] Export 1 puzzle…
       *[other] Export { $count } puzzles…
    }
export-done = Exported { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } to { $file }.
