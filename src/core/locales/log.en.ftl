log-undo = Undo
log-redo = Redo
log-hint = Hint, tier { $tier }
log-settings = Auto-check { $autoCheck ->
        [true] on
       *[false] off
    }, consequences { $consequences ->
        [true] on
       *[false] off
    }
log-status-open = Unfinished
log-status-full = Full but wrong
log-status-solved = Solved
log-status-revealed = Revealed
log-hints = { $count } { $count ->
        [one] hint
       *[other] hints
    }
log-mistakes-arithmetic = { $count } { $count ->
        [one] slip
       *[other] slips
    } in arithmetic
log-mistakes-logic = { $count } { $count ->
        [one] mistake
       *[other] mistakes
    } in logic
log-mistakes-letter = { $count } wrong { $count ->
        [one] letter
       *[other] letters
    }
log-auto-checked = auto-check was on
log-mistake-arithmetic = Slip in arithmetic
log-mistake-logic = Mistake in logic
log-mistake-letter = Wrong letter
log-no-hint = There is no hint to give.
log-hint-elsewhere = The words are the same, but it points at other places or is another type of hint.
log-hint-unchecked = This hint cannot be checked: a save does not hold a crossword's answers.
