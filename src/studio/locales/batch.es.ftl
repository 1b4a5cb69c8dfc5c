batch-welcome = Muchos pasatiempos con un solo plan
batch-intro = Indica cuántos quieres de cada tipo, tamaño y nivel, y ejecuta el plan. Todos superan todos los controles, ninguno se repite y un lote interrumpido continúa donde se quedó.
batch-examples = Partir de un ejemplo
batch-example-book = Un libro de 100 pasatiempos
batch-example-book-summary = Acertijos, crucigramas matemáticos y crucigramas en inglés, de Fácil a Experto.
batch-example-book-title = Cien pasatiempos
batch-example-dailies = Un año de pasatiempos diarios
batch-example-dailies-summary = Un acertijo para cada día, más difícil según avanza la semana.
batch-example-dailies-title = El acertijo del día

## El plan

batch-plan = Plan
batch-plan-open = Abrir un plan…
batch-plan-save = Guardar el plan…
batch-plan-saved = Plan guardado como { $file }.
batch-untitled = Pasatiempos
batch-title = Título
batch-authors = Autores
batch-seed-hint = Nueva cada vez
batch-authors-hint = Separa los nombres con ;
batch-version = Versión
batch-quotas = Cupos
batch-puzzles = { $count } { $count ->
        [one] pasatiempo
       *[other] pasatiempos
    }
batch-no-quotas = Añade un cupo o parte de un ejemplo.
batch-quota-add = Añadir
batch-quota-add-label = Añadir un cupo
batch-quota-like = Con los ajustes del pasatiempo seleccionado
batch-quota-remove = Quitar este cupo
batch-sizes = Tamaños
batch-levels = Niveles
batch-themes = Temas
batch-locales = Idiomas
batch-count = { $combinations ->
        [one] Pasatiempos
       *[other] Pasatiempos por combinación (hay { $combinations })
    }
batch-settings = Otros ajustes, en JSON
batch-answer-uses = Usos por respuesta
batch-volume = Tamaño del volumen
batch-no-limit = Sin límite
batch-against = Paquetes anteriores
batch-against-hint = Sus pasatiempos no se repetirán.
batch-against-add = Añadir un paquete anterior…
batch-fallback = Reserva
batch-fallback-hint = Un paquete al que recurrir si no se cubre un cupo.
batch-fallback-add = Elegir un paquete de reserva…
batch-attachments = Listas de palabras
batch-attachments-hint = En los ajustes se nombran como file:NOMBRE.
batch-attachments-add = Adjuntar una lista de palabras…
batch-file-remove = Quitar { $name }

## La ejecución

batch-run = Ejecutar…
batch-pause = Pausar
batch-resume = Reanudar
batch-cancel = Cancelar
batch-restart = Descartarlo y empezar de nuevo
batch-review = Revisar un paquete…
batch-publish = Publicar
batch-progress = Progreso
batch-status = Resultado
batch-status-reading = Preparando…
batch-status-cancelled = Detenido tras { $count }. No se ha perdido nada.
batch-status-failed = Detenido por un error
batch-status-reviewing = { $file }, tal como está guardado
batch-status-finished = { $count } { $count ->
        [one] pasatiempo verificado
       *[other] pasatiempos verificados
    } en { $volumes ->
        [one] { $file }
       *[other] { $volumes } volúmenes
    }
batch-status-short = Creados: { $count }; { $short } { $short ->
        [one] cupo
       *[other] cupos
    } sin cubrir

## Los resultados

batch-results = Resultados
batch-charts = Histogramas
batch-rejections = Descartes
batch-figure = { $value }
batch-score = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
batch-filter = Filtro
batch-search = Buscar por id o tema
batch-all-kinds = Todos los tipos
batch-all-sizes = Todos los tamaños
batch-all-levels = Todos los niveles
batch-shown = { $count } de { $total }
batch-nothing-shown = No hay pasatiempos que mostrar.
batch-column-index = N.º
batch-column-kind = Tipo
batch-column-size = Tamaño
batch-column-level = Nivel
batch-column-score = Puntos
batch-column-theme = Tema
batch-selected = Pasatiempo seleccionado
batch-open = Abrir en el editor
batch-borrowed = Tomado de «{ $source }», porque no se pudo cubrir su cupo.
batch-measure = Medida
batch-rejections-hint = Estos intentos se descartaron. Despliega una etapa y elige una semilla para ver ese intento en el editor.
batch-no-rejections = No se ha descartado ningún intento.
batch-no-report = No hay ningún informe de lote que mostrar.
batch-attempt = { $seed }, intento { $attempt }
batch-rejected-title = Descartado: { $stage }
batch-nothing-proposed = Ese intento terminó antes de tener un pasatiempo. Aquí tienes sus ajustes y su semilla.
batch-duplicate-of = Es el mismo pasatiempo que «{ $name }»
