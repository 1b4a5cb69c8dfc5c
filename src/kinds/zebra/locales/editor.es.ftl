zebra-source = { $count } { $count ->
        [one] pista
       *[other] pistas
    }
zebra-view = Editar como
zebra-view-text = Texto
zebra-view-clues = Formularios
zebra-view-items = Elementos
zebra-text-label = El acertijo, con una afirmación por línea

## The board

zebra-board = { $step ->
        [0] Lo seguro al empezar
       *[other] Lo seguro tras el paso { $step }
    }
zebra-board-show-table = Mostrar la tabla de posiciones
zebra-board-matrix = La matriz de síes, noes e incógnitas tras el paso { $step }
zebra-board-answered = en el paso { $step }
zebra-board-unanswered = sin respuesta

## Forms

zebra-form-relation = Relación
zebra-form-first = Primer elemento
zebra-form-second = Segundo elemento
zebra-form-third = Tercer elemento
zebra-form-position = Posición
zebra-form-distance = Distancia
zebra-form-odd = impar
zebra-form-even = par
zebra-form-apart = a { $count } de
zebra-form-left-of = { $count } a la izquierda de
zebra-form-right-of = { $count } a la derecha de
zebra-form-add-part = Añadir una afirmación
zebra-form-remove-part = Quitar esta afirmación
zebra-form-wording = Tu propia redacción (opcional)
zebra-form-foothold = Un apoyo: no hace falta, pero allana el camino
zebra-form-foothold-badge = apoyo
zebra-form-delete-clue = Eliminar la pista { $number }
zebra-form-unread = No se ha podido leer esta línea: { $text }
zebra-form-delete-line = Eliminar esta línea
zebra-form-new-clue = Nueva pista
zebra-form-add = Añadir la pista
zebra-form-needs-items = Las pistas necesitan categorías correctas. Corrígelas en Elementos o en Texto.
zebra-form-questions = Preguntas finales
zebra-form-question-about = El elemento por el que se pregunta
zebra-form-add-question = Añadir una pregunta
zebra-form-remove-question = Quitar esta pregunta

zebra-form-theme = Redactado como
zebra-form-no-theme = Sin tema
zebra-form-language = Idioma del acertijo
zebra-form-add-position = Añadir una posición
zebra-form-remove-position = Quitar la última posición
zebra-form-category-name = Nombre de la categoría
zebra-form-item = Elemento { $number }
zebra-form-add-category = Añadir una categoría
zebra-form-remove-category = Quitar «{ $name }»
zebra-form-axis = eje
zebra-form-axis-name = Nombre del eje
zebra-form-axis-label = Etiqueta { $number }
zebra-form-axis-example = año
zebra-form-add-axis = Etiquetar las posiciones
zebra-form-remove-axis = Quitar el eje

## Tuning

zebra-tune-positions = Posiciones
zebra-tune-categories = Categorías
zebra-tune-footholds = Apoyos
zebra-tune-footholds-help = Pistas redundantes que se conservan porque allanan el camino
zebra-tune-theme = Tema
zebra-tune-language = Idioma
zebra-mix = Mezcla de relaciones
zebra-mix-requested = Meta
zebra-mix-requested-help = La proporción de pistas pedida
zebra-mix-achieved = Real
zebra-mix-achieved-help = La proporción de pistas en este acertijo
zebra-mix-none = –
zebra-mix-reset = Volver a la mezcla propia del nivel

zebra-list = Las marcas de cada elemento
zebra-list-position = posición
zebra-list-known = { $group }: { $item } (paso { $step })
zebra-list-open = { $group }: { $count ->
        [0] no queda nada
       *[other] puede ser { $items }
    }
zebra-cell-step = Se marca en el paso { $step }.
