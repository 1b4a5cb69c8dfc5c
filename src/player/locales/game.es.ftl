play-undo = Deshacer
play-redo = Rehacer
play-linear = Vista de lista
play-auto-check = Corrección automática
play-draft = Borrador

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
play-revealed = Revelado
play-result-size = Tamaño
play-result-level = Nivel
play-result-time = Tiempo
play-result-hints = Ayudas
play-result-arithmetic = Errores de cálculo
play-result-logic = Errores de lógica
play-result-letter = Letras erróneas
play-result-on = Activada
play-result-off = Desactivada

play-said-undo = Deshecho
play-said-redo = Rehecho
play-said-false = Eso hace falsa una ecuación
play-said-wrong = La corrección automática dice que está mal

play-notice = Aviso
play-dismiss = Descartar
play-close = Cerrar
play-limit = Se alcanzó el límite de jugadas
play-limit-advice = Una partida admite { $limit } jugadas como máximo. Aún puedes guardarla, informar de un problema o reintentar desde el menú.

play-menu = Menú
play-rules = Reglas
play-save = Guardar partida
play-load = Cargar partida
play-retry = Reintentar
play-retry-warning = Se borran el tablero y el tiempo, y no se puede deshacer.
play-retry-warning-finished = Ya has terminado este pasatiempo. Si empiezas de nuevo, se borra tu resultado, y no se puede deshacer.
play-retry-confirm = Empezar de nuevo
play-load-warning = Tu partida tiene jugadas que no están en { $file }. Si cargas el archivo, sustituye a tu partida, y no se puede deshacer.
play-load-confirm = Sustituir mi partida
play-keep = Conservar mi partida
play-new = Jugar otro
play-linear-help = Resuelve en una lista en vez de en la cuadrícula.
play-auto-check-help = Marca lo que no coincide con la solución. Los resultados indican que estuvo activada.
play-auto-check-blind = Este pasatiempo no tiene una única solución conocida con la que comparar.
play-consequences = Rellenar consecuencias
play-consequences-help = Dibuja lo que se sigue mecánicamente de tus marcas.
play-language = Idioma
play-language-en = English
play-language-es = Español
play-theme = Apariencia
play-theme-system = Automática
play-theme-light = Clara
play-theme-dark = Oscura

play-glossary = Glosario
play-keys = Teclas
play-keys-undo = Ctrl+Z deshace y Ctrl+Mayús+Z rehace (⌘ en un Mac).
play-keys-hint = ? da una ayuda, y luego la amplía. Esc la cierra.
play-keys-apply = ! aplica una ayuda que has leído hasta el final.
play-claim-one-solution = Este pasatiempo tiene una única solución.
play-claim-no-guessing = Este pasatiempo tiene una única solución, y no hace falta adivinar.

play-lesson = Primera lección
play-lesson-offer = ¿Primera vez?
play-lesson-decline = No, gracias
play-lesson-step = Paso { $step } de { $steps }
play-lesson-next = Siguiente
play-lesson-done = Fin de la lección
play-lesson-solved = No necesitas más. Puedes pedir ayuda siempre que quieras.
play-lesson-go-on = Termina este si te apetece, o pasa a tu pasatiempo.
play-lesson-finish = Al pasatiempo
play-lesson-leave = Salir de la lección

play-report = Informar de un problema
play-report-comment = ¿Qué ha fallado?
play-report-holds = El informe lleva tu comentario, este pasatiempo y su receta, tus jugadas y sus tiempos, las ayudas que viste, tus ajustes e idioma, el tamaño del área de juego y la versión del juego.
play-report-answers = También lleva las respuestas de este pasatiempo.
play-report-private = No lleva nada más sobre ti ni sobre tu dispositivo, y no se envía a ningún sitio: lo entregas tú.
play-report-download = Descargar
play-report-copy = Copiar código
play-report-code = Código del informe
play-report-saved = Envía el archivo a quien te dio el pasatiempo. Si no aparece ningún archivo, usa el código.
play-report-copied = Copiado. Pégalo en un mensaje a quien te dio el pasatiempo.
play-report-selected = Copia el código seleccionado y envíaselo a quien te dio el pasatiempo.

play-save-other-format = No es una partida guardada, o está incompleta.
play-save-newer = La guardó una versión posterior de Gridwright.
play-save-damaged = Está dañada en «{ $field }».
play-save-refused = No se cargó { $file }. { $reason }
play-restarted = El borrador ha cambiado, así que la partida empieza de nuevo.
