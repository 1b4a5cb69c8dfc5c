## Clue types

zebra-relation-same = Same person
zebra-relation-different = Different people
zebra-relation-at = At position
zebra-relation-not-at = Not at position
zebra-relation-adjacent = Next to
zebra-relation-not-adjacent = Not next to
zebra-relation-immediately-left = Directly left of
zebra-relation-before = Somewhere left of
zebra-relation-distance = Exact distance
zebra-relation-offset = Steps to one side
zebra-relation-between = Between
zebra-relation-at-end = At an end
zebra-relation-parity = Odd or even
zebra-relation-all = All of
zebra-relation-any = At least one of
zebra-relation-one = Exactly one of
zebra-relation-not = Not

## Themes and samples

zebra-theme-street = Street of houses
zebra-theme-show = Talent show
zebra-theme-space = Space missions
zebra-theme-market = Flea market
zebra-theme-station = Railway station
zebra-theme-tower = Wizards’ tower
zebra-theme-manor = Manor mystery
zebra-theme-reef = Coral reef

zebra-sample-zebra-1962 = The zebra puzzle
zebra-sample-zebra-1962-summary = The 1962 classic: five houses and fourteen clues. Who owns the zebra?
zebra-sample-fish = The fish riddle
zebra-sample-fish-summary = The one they call Einstein’s. A single word decides between one solution and seven.
zebra-sample-fish-loose = The loose fish riddle
zebra-sample-fish-loose-summary = The green house is merely “left of” the white one. See seven solutions, then repair it.
zebra-sample-first-riddle = A first riddle
zebra-sample-first-riddle-summary = Three friends and four clues, with comments that explain the notation.
zebra-sample-launch-years = Launch years
zebra-sample-launch-years-summary = Four space missions along an axis of years, with an either-or clue.

## Faults in a riddle

zebra-no-categories = Begin with a category, such as “pet: cat, dog, fox”.
zebra-category-count = A riddle has at most { $limit } categories.
zebra-position-count = A category has from { $min } to { $max } items, with commas between them.
zebra-name-empty = A name cannot be empty.
zebra-name-long = A name has at most { $limit } characters.
zebra-category-colon = A category’s name cannot hold a colon, as “{ $name }” does.
zebra-category-twice = There is already a category named “{ $name }”.
zebra-item-count = “{ $name }” has { $count } { $count ->
        [one] item
       *[other] items
    }, but needs { $positions }: one for each position.
zebra-item-twice = “{ $item }” is already in “{ $name }”.
zebra-alias-orphan = “{ $name }” has no item “{ $item }” for these aliases.
zebra-clue-count = A riddle has at most { $limit } clues.
zebra-clue-deep = A clue may nest at most { $limit } levels deep.
zebra-clue-large = A clue may join at most { $limit } statements.
zebra-position-range = There is no position { $position }. Positions run from 1 to { $positions }.
zebra-label-twice = Another clue is already labelled “{ $label }”.
zebra-entity-unknown = This riddle has no “{ $name }”. Write a category, a colon and one of its items.
zebra-item-misspelt = This riddle has no “{ $name }”. Did you mean “{ $suggestion }”?
zebra-unknown-theme = There is no theme “{ $name }”. The themes are: { $themes }.

## Faults in the notation

zebra-item-unknown = No category has an item “{ $name }”.
zebra-category-unknown = There is no category “{ $name }”.
zebra-label-unknown = The axis has no “{ $name }”. Its labels are: { $choices }.
zebra-item-ambiguous = “{ $name }” could be more than one item. Write one of: { $choices }.
zebra-item-elsewhere = That category has no “{ $name }”. Did you mean { $choices }?
zebra-relation-misspelt = “{ $name }” is not a relation. Did you mean “{ $suggestion }”?
zebra-expected-item = An item is missing here.
zebra-expected-category = A category’s name is missing here.
zebra-expected-position = A position is missing here: its number, or a label of the axis.
zebra-expected-relation = A relation is missing here, such as “=”, “at”, “next to” or “directly left of”.
zebra-expected-number = A number of positions is missing here.
zebra-expected-direction = After the number, write “away from”, “left of” or “right of”.
zebra-expected-and = “between” needs “and” and a second item.
zebra-expected-or = “either” needs “or” and a second statement, as in “either red at 1 or red at 3”.
zebra-expected-mark = A “{ $mark }” is missing here.
zebra-expected-label = A label is a name in square brackets, such as [start].
zebra-expected-values = { $type ->
        [theme] Name a theme after the colon.
        [language] Write en or es after the colon.
       *[other] List the items of “{ $name }” after the colon, with commas between them.
    }
zebra-setting-twice = { $type ->
        [theme] The theme is already set above.
        [language] The language is already set above.
       *[axis] A riddle has only one axis.
    }
zebra-unknown-language = There is no language “{ $name }”. Write en or es.
zebra-brackets-needed = Add parentheses to show which parts go together.
zebra-string-unclosed = The closing quote is missing.
zebra-unexpected = The statement is complete before “{ $text }”. Put your own wording in quotes, and a comment after #.
zebra-two-readings = This has two readings. It is taken as “{ $somewhere }”; write that, or “{ $directly }”.
