publish-targets = Publish as
publish-options = Options
publish-edition = What is published
publish-source = Puzzles from
publish-source-project = This project
publish-choose-bundle = Choose a bundle…
publish-use-project = Use this project
publish-title = Title
publish-authors = Authors
publish-authors-hint = Separate names with ;
publish-version = Version
publish-count = { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
publish-withheld = { $count } withheld
publish-nothing = There is nothing to publish yet. Add puzzles that pass every gate, or choose a bundle.
publish-draft = Draft: a marked proof copy
publish-draft-note = It takes puzzles that fail a gate, marks every puzzle as a draft, and claims nothing.
publish-flawed = { $count ->
        [one] 1 fails a gate
       *[other] { $count } fail a gate
    }
