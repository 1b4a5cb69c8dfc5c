plan-not-a-plan = This is not a plan. A plan is a JSON object with a list of “quotas”.
plan-level-twice = Give “level” or “difficulty”, not both.
plan-size-twice = “size” already sets this.
plan-bad-size = { $found } is not a size of this kind. Give { $sizes }.
plan-unknown-setting = This is not a setting of its kind ({ $kind }).
plan-not-attached = The file “{ $name }” is not attached to the run.
plan-too-many-quotas = The lists stand for { $count } quotas, and the limit is { $limit }.
plan-too-many-puzzles = The plan asks for { $count } puzzles, and the limit is { $limit }.
plan-and = { $first }, { $second }
plan-locale-en = English
plan-locale-es = Spanish

stage-duplicate = Duplicate
stage-duplicate-advice = Most repeated a puzzle of this run: these settings allow too few different ones.
stage-earlier-bundle = Already published
stage-earlier-bundle-advice = Most repeated a puzzle of an earlier bundle.
stage-answer-limit = Answer limit
stage-answer-limit-advice = Too many answers have reached the limit on their uses. Raise it, or add words.
