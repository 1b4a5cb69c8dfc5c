play-undo = Undo
play-redo = Redo
play-linear = List view
play-auto-check = Auto-check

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
play-result-size = Size
play-result-level = Level
play-result-time = Time
play-result-hints = Hints
play-result-arithmetic = Arithmetic mistakes
play-result-logic = Logic mistakes
play-result-letter = Wrong letters
play-result-on = On
play-result-off = Off
