cli-batch = make a bundle to the quotas of a plan, resuming if it was interrupted
cli-batch-plan = a JSON file such as {"{"}"quotas": [{"{"}"kind": "zebra", "size": "5x4", "level": "hard", "count": 10{"}"}]{"}"}
cli-batch-output = the bundle; a report, and any volumes, are written beside it
cli-batch-jobs = how many threads (default: one for each core); it never changes the result
cli-batch-against = earlier bundles, whose puzzles must not come again
cli-batch-fallback = a bundle to draw from when a quota cannot be met
cli-batch-attach = word lists that the plan names as file:NAME
cli-batch-restart = discard an unfinished run instead of resuming it
cli-batch-needs-output = A batch is written to a file. Name it with -o FILE.
cli-batch-use-restart = { $detail } Add --restart to discard it, or choose another output.
cli-batch-seed = The plan has no seed, so this run has its own: “{ $seed }”. Add it to the plan to make the same puzzles again.
cli-batch-resumed = Resuming after { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }.
cli-batch-stopped = Stopped after { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }. The same command resumes it.
cli-batch-short = quotas[{ $line }] ({ $setting }): { $made } of { $wanted }.
cli-batch-wrote = Wrote { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } to { $file }.
cli-batch-report = The report is in { $file }.
