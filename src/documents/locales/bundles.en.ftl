## The checks of `verify`, beside the gates

stage-puzzle-hash = Puzzle hash
stage-solution = Answers
stage-evidence = Evidence
stage-recipe = Recipe

verify-puzzle-hash = The evidence is about another puzzle: this one was changed after it was examined.
verify-no-answers = Its answers are left out and cannot be worked out. It can only be checked together with its answers file.
verify-solution = The stored solution is not the puzzle's one solution.
verify-grade = It is stored as { $stored }, but it grades as { $found }.
verify-evidence = The evidence gives { $field } as { $stored }, but it is { $found }.
verify-recipe-kind = The recipe is for the kind { $stored }, but the puzzle is of the kind { $found }.
verify-recipe-level = The recipe asks for { $stored }, but the puzzle grades as { $found }.
