web-puzzles = Puzzles
web-all-puzzles = All puzzles
web-settings = Settings
web-opening = Opening the puzzle…
web-by = By { $authors }
web-solved-of = { $solved } of { $total } solved
web-count = { $solved }/{ $total }
web-play = Play
web-continue = Continue
web-numbered = { $kind } { $number }
web-puzzle = Puzzle { $number }
web-tile = { $state ->
        [solved] { $name }, solved in { $time }
        [revealed] { $name }, revealed
        [started] { $name }, started
       *[fresh] { $name }
    }
web-page = Puzzles shown of { $name }
web-range = { $from }–{ $to }
web-claim-one-solution = Each has one solution
web-claim-no-guessing = One solution each, and no guessing

web-not-kept = This browser is not keeping your progress. To go on later, choose “Save to a file” in the menu.
web-damaged = The progress stored for this puzzle could not be read, so it starts afresh.
web-newer = A later version of this page stored a game of this puzzle. It is left as it is, and the game that you play here is not kept.
web-save-elsewhere = It belongs to a puzzle that is not on this page.
web-no-script = These puzzles need JavaScript. If this is a preview, open the file in a browser.
