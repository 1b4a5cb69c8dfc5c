recipe-other-version = The recipe is for version { $version } of the generator, and this Gridwright has version { $current }.
recipe-other-source = The theme or word list that it drew on ({ $source }) has changed.
recipe-settings-unknown = This Gridwright does not accept the recipe's settings.
recipe-edited = The generator and its sources are unchanged, so the puzzle or the recipe was edited.
recipe-same = The seed still makes this puzzle.
recipe-differs = The seed no longer makes this puzzle, so the stored one is used. { $reason }
recipe-none = There is no recipe: a person wrote or changed this puzzle.
recipe-not-rebuilt = The puzzle cannot be rebuilt. { $reason }
