page-saved = Wrote { $file }, with { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }.
page-unanswered = { $count ->
        [one] One puzzle has no answers in the bundle. It
       *[other] { $count } puzzles have no answers in the bundle. They
    } can be filled in, but not checked, revealed or hinted at.
page-cli-locale = the language that the page starts in: en or es (default: the browser's)
