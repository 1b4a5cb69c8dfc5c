zebra-name = Zebra riddle
zebra-summary = Work out from the clues who is where, and who has what.

zebra-board-table = Who is where
zebra-board-open = { $count ->
        [0] Nothing fits here
       *[other] Still possible: { $items }
    }
