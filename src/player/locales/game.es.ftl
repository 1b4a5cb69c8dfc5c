play-undo = Deshacer
play-redo = Rehacer
play-linear = Vista de lista
play-auto-check = Autocorrección

play-hint = Ayuda
play-hint-step = Ayuda
play-hint-mistake = Un error
play-hint-stuck = No hay otro paso
play-hint-tier = { $name } · { $tier }
play-hint-tier-of = { $name } · { $tier }/{ $tiers }
play-hint-more = Dime más
play-hint-apply = Aplicar
play-hint-close = Cerrar la ayuda

play-full = Completo, pero sin resolver
play-full-advice = Algo no encaja todavía. Repásalo, deshaz o pide ayuda.

play-solved = Resuelto
play-result-size = Tamaño
play-result-level = Nivel
play-result-time = Tiempo
play-result-hints = Ayudas
play-result-arithmetic = Errores de cálculo
play-result-logic = Errores de lógica
play-result-letter = Letras erróneas
play-result-on = Activada
play-result-off = Desactivada
