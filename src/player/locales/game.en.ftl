play-undo = Undo
play-redo = Redo
play-linear = List view
play-auto-check = Auto-check
play-draft = Draft

play-hint = Hint
play-hint-step = Hint
play-hint-mistake = A mistake
play-hint-stuck = No next step
play-hint-tier = { $name } · { $tier }
play-hint-tier-of = { $name } · { $tier }/{ $tiers }
play-hint-more = Tell me more
play-hint-apply = Apply this
play-hint-close = Close the hint

play-full = Full, but not solved
play-full-advice = Something does not fit yet. Look it over, undo, or ask for a hint.

play-solved = Solved
play-revealed = Revealed
play-result-size = Size
play-result-level = Level
play-result-time = Time
play-result-hints = Hints
play-result-arithmetic = Arithmetic mistakes
play-result-logic = Logic mistakes
play-result-letter = Wrong letters
play-result-on = On
play-result-off = Off

play-said-undo = Undone
play-said-redo = Redone
play-said-false = That makes an equation false
play-said-wrong = Auto-check says that this is wrong

play-notice = Note
play-dismiss = Dismiss
play-close = Close
play-limit = The move limit is reached
play-limit-advice = A game holds at most { $limit } moves. You can still save or report it, or retry from the menu.

play-menu = Menu
play-rules = Rules
play-save = Save to a file
play-load = Load a save
play-retry = Retry
play-retry-warning = This clears the board and the time, and cannot be undone.
play-retry-warning-finished = You have finished this puzzle. Starting again erases your result, and cannot be undone.
play-retry-confirm = Start again
play-load-warning = Your game has moves that { $file } does not. Loading the save replaces your game, and cannot be undone.
play-load-confirm = Replace my game
play-keep = Keep my game
play-new = New puzzle
play-linear-help = Solve in a list instead of the grid.
play-auto-check-help = Mark entries that differ from the solution. The results say that it was on.
play-auto-check-blind = This puzzle has no single known solution to compare entries with.
play-consequences = Fill in consequences
play-consequences-help = Draw what follows mechanically from your own marks.
play-language = Language
play-language-en = English
play-language-es = Español
play-theme = Appearance
play-theme-system = Automatic
play-theme-light = Light
play-theme-dark = Dark

play-glossary = Glossary
play-keys = Keys
play-keys-undo = Ctrl+Z undoes and Ctrl+Shift+Z redoes (⌘ on a Mac).
play-keys-hint = ? gives a hint, and then more of it. Esc closes it.
play-keys-apply = ! applies a hint that you have read to its end.
play-claim-one-solution = This puzzle has one solution.
play-claim-no-guessing = This puzzle has one solution, and needs no guessing.

play-lesson = First lesson
play-lesson-offer = First time?
play-lesson-decline = No, thanks
play-lesson-step = Step { $step } of { $steps }
play-lesson-next = Next
play-lesson-done = End of the lesson
play-lesson-solved = That is all you need. Hints are there whenever you want one.
play-lesson-go-on = Finish this one if you like, or go on to your puzzle.
play-lesson-finish = To the puzzle
play-lesson-leave = Leave the lesson

play-report = Report a problem
play-report-comment = What went wrong?
play-report-holds = The report holds your comment, this puzzle and its recipe, your moves and their times, the hints that you saw, your settings and language, the size of the playing area and the version of the game.
play-report-answers = It also holds this puzzle’s answers.
play-report-private = It holds nothing else about you or your device, and is not sent anywhere: you pass it on yourself.
play-report-download = Save as a file
play-report-copy = Copy as a code
play-report-code = Report code
play-report-saved = Send the file to whoever gave you the puzzle. If no file arrived, use the code.
play-report-copied = Copied. Paste it into a message to whoever gave you the puzzle.
play-report-selected = Copy the selected code, and send it to whoever gave you the puzzle.

play-save-other-format = It is not a saved game, or it was cut short.
play-save-newer = It was saved by a later version of Gridwright.
play-save-damaged = It is damaged at “{ $field }”.
play-save-refused = { $file } was not loaded. { $reason }
play-restarted = The draft has changed, so this game starts again.
