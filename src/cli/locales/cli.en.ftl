cli-about = Design logic puzzles and crosswords, with proof.
cli-version = print the version
cli-help = print help
cli-heading = { $title }:
cli-exit-status = Exit status: 0 yes; 1 it ran and the answer is no; 2 bad input or usage.
cli-error = gridwright: { $detail }
cli-see-help = Add --help to see how it is used.
cli-did-you-mean = Did you mean { $name }?
cli-unknown-option = There is no option { $name }.
cli-unknown-command = There is no command “{ $name }”.
cli-missing-argument = The argument { $name } is missing.
cli-missing-value = The option { $name } needs a value.
cli-too-many-arguments = There are too many arguments.
cli-bad-number = { $flag } takes a whole number from { $min } to { $max }, not “{ $value }”.
cli-bad-choice = { $flag } takes one of { $choices }, not “{ $value }”.
cli-progress = { $done } of { $total }, about { $seconds } s left

cli-files = bundles, projects, records or JSON Lines of records; - is standard input
cli-json = print one line of JSON per puzzle

cli-studio = open the studio
cli-studio-file = a project, a bundle or a record

cli-check = count each puzzle’s solutions
cli-check-limit = stop counting at N (default: 2)

cli-explain = solve each puzzle as a person would, and grade it
cli-score = score { $score }
cli-step = [{ $technique }]
cli-step-after-stall = [stall → { $technique }]
cli-signal = { $name }: { $value }

cli-review = find each puzzle’s conflict, its repairs or its redundant clues

cli-generate = make a bundle of verified puzzles
cli-generate-difficulty = easy, normal, hard or expert
cli-generate-seed = the same seed gives the same puzzles (default: a random one)
cli-generate-count = how many puzzles (default: 1)
cli-generate-jobs = how many threads; it never changes the result
cli-generate-output = write the bundle here instead of to standard output
cli-generated = Made { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } ({ $setting }) from the seed “{ $seed }”.
cli-rejections = Attempts rejected, by stage: { $stages }.
cli-generate-too-few = These settings ran out of different puzzles after { $made } of the { $count } asked for, so nothing was written. Ask for fewer, or choose a larger size.
