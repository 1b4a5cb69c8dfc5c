zebra-source = { $count } { $count ->
        [one] clue
       *[other] clues
    }
zebra-view = Edit as
zebra-view-text = Text
zebra-view-clues = Clue forms
zebra-view-items = Items
zebra-text-label = The riddle, one statement a line

## The board

zebra-board = { $step ->
        [0] Certain at the start
       *[other] Certain after step { $step }
    }
zebra-board-show-table = Show the table of positions
zebra-board-matrix = The matrix of yes, no and unknown marks after step { $step }
zebra-board-answered = at step { $step }
zebra-board-unanswered = not answered

## Forms

zebra-form-relation = Relation
zebra-form-first = First item
zebra-form-second = Second item
zebra-form-third = Third item
zebra-form-position = Position
zebra-form-distance = Distance
zebra-form-odd = odd
zebra-form-even = even
zebra-form-apart = { $count } away from
zebra-form-left-of = { $count } left of
zebra-form-right-of = { $count } right of
zebra-form-add-part = Add a statement
zebra-form-remove-part = Remove this statement
zebra-form-wording = Your own wording (optional)
zebra-form-foothold = A foothold: not needed, but it eases the path
zebra-form-foothold-badge = foothold
zebra-form-delete-clue = Delete clue { $number }
zebra-form-unread = This line could not be read: { $text }
zebra-form-delete-line = Delete this line
zebra-form-new-clue = New clue
zebra-form-add = Add the clue
zebra-form-needs-items = Clues need sound categories. Mend them under Items or Text.
zebra-form-questions = Closing questions
zebra-form-question-about = The item asked about
zebra-form-add-question = Add a question
zebra-form-remove-question = Remove this question

zebra-form-theme = Worded as
zebra-form-no-theme = No theme
zebra-form-language = Riddle’s language
zebra-form-add-position = Add a position
zebra-form-remove-position = Remove the last position
zebra-form-category-name = Category name
zebra-form-item = Item { $number }
zebra-form-add-category = Add a category
zebra-form-remove-category = Remove “{ $name }”
zebra-form-axis = axis
zebra-form-axis-name = Axis name
zebra-form-axis-label = Label { $number }
zebra-form-axis-example = year
zebra-form-add-axis = Label the positions
zebra-form-remove-axis = Remove the axis

## Tuning

zebra-tune-positions = Positions
zebra-tune-categories = Categories
zebra-tune-footholds = Footholds
zebra-tune-footholds-help = Redundant clues that are kept because they ease the path
zebra-tune-theme = Theme
zebra-tune-language = Language
zebra-mix = Relation mix
zebra-mix-requested = Ask
zebra-mix-requested-help = The share of clues requested
zebra-mix-achieved = Got
zebra-mix-achieved-help = The share of clues in this riddle
zebra-mix-none = –
zebra-mix-reset = Go back to the level’s own mix

zebra-list = The marks of each item
zebra-list-position = position
zebra-list-known = { $group }: { $item } (step { $step })
zebra-list-open = { $group }: { $count ->
        [0] nothing is left
       *[other] may be { $items }
    }
zebra-cell-step = Marked at step { $step }.
