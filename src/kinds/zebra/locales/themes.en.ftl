## An author’s own theme

zebra-own-title = Your own theme
zebra-own-create = Make your own theme…
zebra-own-edit = Edit the theme…
zebra-own-choice = { $version ->
        [1] { $name }
       *[other] { $name } ({ $version })
    }
zebra-own-start = A theme gives a riddle its setting, its items and its sentences. Yours is saved with the project, and any of its riddles can use it.
zebra-own-model = Built-in theme
zebra-own-copy = Start from a copy
zebra-own-from-riddle = Start from this riddle’s categories
zebra-own-new-name = My theme
zebra-own-open = Open a theme file…
zebra-own-save = Save as a file…
zebra-own-saved = Saved as { $name }.
zebra-own-done = Done
zebra-own-cancel = Cancel
zebra-own-name = Theme’s name
zebra-own-language = Language being edited
zebra-own-help = Words in [brackets] are filled in for each clue. You need only finish the languages that you use.
zebra-own-parts = Parts of the theme
zebra-own-scene = Setting
zebra-own-order = Order
zebra-own-order-help = Each phrase follows someone’s name. Begin with its verb, in the present tense.
zebra-own-places = Order of places
zebra-own-places-help = These phrases follow an item that is itself a place, such as “the red house”.
zebra-own-no-places = Speak only of people: remove these phrases
zebra-own-to-do = { $count } to do
zebra-own-add-category = Add a category…
zebra-own-add-item = Add an item…
zebra-own-people = These are the people
zebra-own-item = Item
zebra-own-item-phrase = In a sentence, if it differs
zebra-own-phrase-of = “{ $name }” in a sentence
zebra-own-positions = The positions, as sentences name them
zebra-own-position-name = Position { $number }
zebra-own-axis = What the positions measure
zebra-own-axis-help = Such as “year” or “price”. If the positions are then numbers, prices or times that rise evenly, clues speak in amounts.
zebra-own-optional = Optional
zebra-own-insert = Insert: { $slot }
zebra-own-preview = Preview
zebra-form-alias = alias
zebra-form-aliases = Other names
zebra-form-aliases-of = Other names for “{ $item }”
zebra-form-aliases-help = Clues may call an item by these too. Put a slash between two names.

## Its faults

zebra-own-absent = This riddle has no theme of its own. Make or choose one under Items.
zebra-own-not-given = These settings ask for an own theme, but hold none.
zebra-own-fault = The theme’s phrase “{ $phrase }” { $fault }.
zebra-own-category-fault = The theme’s phrase “{ $phrase }” for “{ $category }” { $fault }.
zebra-own-field-fault = This phrase { $fault }.
zebra-own-position = The theme needs a name for position { $number }, unlike any other.
zebra-own-few-categories = The riddle needs { $wanted } categories, and the theme has only { $count }.
zebra-own-few-items = The riddle needs { $positions } items in each category, and the theme’s “{ $name }” has only { $count }.
zebra-phrase-missing = is missing
zebra-phrase-lacks = must include [{ $slot }]
zebra-phrase-stray = has a blank, “{ $slot }”, that nothing fills
zebra-phrase-opposite = reads the same as its opposite

## Its phrases

zebra-phrase-intro = Introduction
zebra-phrase-heading = Column heading
zebra-phrase-occupant = Whoever is at a position
zebra-phrase-where = Asking for a position
zebra-phrase-unit-one = A distance of one
zebra-phrase-unit-other = A longer distance
zebra-phrase-at = At a position
zebra-phrase-adjacent = Next to
zebra-phrase-immediately-left = Directly before
zebra-phrase-immediately-right = Directly after
zebra-phrase-before = Somewhere before
zebra-phrase-after = Somewhere after
zebra-phrase-distance = At a distance
zebra-phrase-offset-left = At a distance before
zebra-phrase-offset-right = At a distance after
zebra-phrase-between = Between
zebra-phrase-at-end = At an end
zebra-phrase-odd = At an odd position
zebra-phrase-even = At an even position
zebra-phrase-denied = { $name }, negative
zebra-phrase-of-place = { $name } (of a place)
zebra-phrase-subject = Whoever has the item
zebra-phrase-yes = Having the item
zebra-phrase-no = Not having the item
zebra-phrase-place = The item as a place
zebra-phrase-unlisted = An item not listed below, in a sentence

## The blanks in a phrase

zebra-slot-a = person
zebra-slot-b = other person
zebra-slot-c = third person
zebra-slot-amount = distance
zebra-slot-gap = gap
zebra-slot-position = position
zebra-slot-positions = positions
zebra-slot-number = number
zebra-slot-count = how many
zebra-slot-first = first
zebra-slot-last = last
zebra-slot-all = all positions
zebra-slot-axis = measure
zebra-slot-phrase = item
zebra-slot-name = item’s name
zebra-slot-category = category
