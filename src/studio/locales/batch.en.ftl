batch-welcome = Many puzzles from one plan
batch-intro = Say how many you want of each kind, size and level, then run the plan. Every puzzle passes every gate, none comes twice, and a run that is interrupted goes on where it stopped.
batch-examples = Start from an example
batch-example-book = A book of 100 puzzles
batch-example-book-summary = Riddles, math crosswords and word crosswords, from Easy to Expert.
batch-example-book-title = One Hundred Puzzles
batch-example-dailies = A year of dailies
batch-example-dailies-summary = A riddle for every day, harder as the week goes on.
batch-example-dailies-title = The Daily Riddle

## The plan

batch-plan = Plan
batch-plan-open = Open a plan…
batch-plan-save = Save the plan…
batch-plan-saved = Saved the plan as { $file }.
batch-untitled = Puzzles
batch-title = Title
batch-authors = Authors
batch-seed-hint = New each run
batch-authors-hint = Separate names with ;
batch-version = Version
batch-quotas = Quotas
batch-puzzles = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
batch-no-quotas = Add a quota, or start from an example.
batch-quota-add = Add
batch-quota-add-label = Add a quota
batch-quota-like = With the settings of the selected puzzle
batch-quota-remove = Remove this quota
batch-sizes = Sizes
batch-levels = Levels
batch-themes = Themes
batch-locales = Languages
batch-count = { $combinations ->
        [one] Puzzles
       *[other] Puzzles for each of the { $combinations } combinations
    }
batch-settings = Other settings, as JSON
batch-answer-uses = Uses of one answer
batch-volume = Puzzles to a volume
batch-no-limit = No limit
batch-against = Earlier bundles
batch-against-hint = Their puzzles will not come again.
batch-against-add = Add an earlier bundle…
batch-fallback = Fallback
batch-fallback-hint = A bundle to draw from if a quota cannot be met.
batch-fallback-add = Choose a fallback bundle…
batch-attachments = Word lists
batch-attachments-hint = Settings name one as file:NAME.
batch-attachments-add = Attach a word list…
batch-file-remove = Remove { $name }

## Running

batch-run = Run…
batch-pause = Pause
batch-resume = Resume
batch-cancel = Cancel
batch-restart = Discard it and start again
batch-review = Review a bundle…
batch-publish = Publish
batch-progress = Progress
batch-status = Outcome
batch-status-reading = Getting ready…
batch-status-cancelled = Stopped after { $count }. Nothing is lost.
batch-status-failed = Stopped by an error
batch-status-reviewing = { $file }, as stored
batch-status-finished = { $count } verified { $count ->
        [one] puzzle
       *[other] puzzles
    } in { $volumes ->
        [one] { $file }
       *[other] { $volumes } volumes
    }
batch-status-short = { $count } made, and { $short } { $short ->
        [one] quota
       *[other] quotas
    } not met

## Results

batch-results = Results
batch-charts = Histograms
batch-rejections = Rejections
batch-figure = { $value }
batch-score = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
batch-filter = Filter
batch-search = Search ids and themes
batch-all-kinds = All kinds
batch-all-sizes = All sizes
batch-all-levels = All levels
batch-shown = { $count } of { $total }
batch-nothing-shown = There are no puzzles to show.
batch-column-index = No.
batch-column-kind = Kind
batch-column-size = Size
batch-column-level = Level
batch-column-score = Score
batch-column-theme = Theme
batch-selected = Selected puzzle
batch-open = Open in the editor
batch-borrowed = Drawn from “{ $source }”, because its quota could not be met.
batch-measure = Measure
batch-rejections-hint = These attempts were thrown away. Open a stage, and choose a seed to see that attempt in the editor.
batch-no-rejections = No attempt has been rejected.
batch-no-report = There is no report of a run to show.
batch-attempt = { $seed }, attempt { $attempt }
batch-rejected-title = Rejected: { $stage }
batch-nothing-proposed = That attempt ended before it had a puzzle. Here are its settings and seed.
batch-duplicate-of = The same puzzle as “{ $name }”
