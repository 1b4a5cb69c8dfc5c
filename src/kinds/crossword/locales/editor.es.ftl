## La cuadrícula

crossword-board-blocked = { $columns }×{ $rows } · { $words } { $words ->
        [one] palabra
       *[other] palabras
    } · { $blocks } { $blocks ->
        [one] negra
       *[other] negras
    }
crossword-board-loose = { $columns }×{ $rows } · { $words } { $words ->
        [one] palabra
       *[other] palabras
    }
crossword-cell-locked = fijada
crossword-cell-dead = no cabe ninguna palabra
crossword-cell-fault = incumple una regla
crossword-block-locked = Una casilla negra no puede tapar una letra fijada, ni aquí ni en la casilla simétrica.
crossword-tools = Herramientas de la cuadrícula
crossword-tool-blocks = Poner casillas negras con un clic
crossword-tool-lock = Fijar las letras
crossword-tool-circle = Círculo
crossword-tool-clear = Borrar todas las letras sin fijar
crossword-tool-clear-region = Borrar las letras sin fijar de la selección
crossword-tool-heat = Mapa de calor y huecos imposibles
crossword-symmetry = Simetría
crossword-symmetry-rotational = Simetría central
crossword-symmetry-mirror = Simetría de espejo
crossword-symmetry-none = Sin simetría
crossword-replaces-grid = Sustituye la cuadrícula y sus definiciones. Deshacer las recupera.

## Teclas

crossword-keys = Teclas de la cuadrícula
crossword-close = Cerrar
crossword-key-move = Flechas, Inicio, Fin
crossword-key-move-does = Moverse
crossword-key-turn = Espacio u otro clic
crossword-key-turn-does = Cambiar entre horizontal y vertical
crossword-key-next = Tab, Mayús+Tab
crossword-key-next-does = Palabra siguiente o anterior
crossword-key-block = Punto, # o clic derecho
crossword-key-block-does = Poner o quitar una casilla negra
crossword-key-erase = Retroceso, Supr
crossword-key-erase-does = Borrar
crossword-key-select = Mayús+flechas, { $command }+A o arrastrar
crossword-key-select-does = Seleccionar una zona
crossword-key-lock = { $command }+L
crossword-key-lock-does = Fijar o soltar la palabra o la zona
crossword-key-circle = { "*" }
crossword-key-circle-does = Círculo
crossword-key-bar = | o _
crossword-key-bar-does = Barra a la derecha o debajo
crossword-key-rebus = Insert
crossword-key-rebus-does = Varias letras en una casilla
crossword-key-clue = Intro; Escape para volver
crossword-key-clue-does = Escribir la definición
crossword-key-fill = { $command }+Intro
crossword-key-fill-does = Rellenar la cuadrícula o la zona
crossword-key-another = { $command }+Mayús+Intro
crossword-key-another-does = Otro relleno
crossword-key-ban = { $command }+B
crossword-key-ban-does = Vetar la palabra y rellenar alrededor
crossword-key-cancel = Escape
crossword-key-cancel-does = Cancelar el relleno o dejar que Tab salga

## Relleno

crossword-fill-all = Rellenar
crossword-fill-region = Rellenar zona
crossword-fill-another = Otro relleno
crossword-fill-another-help = Cambia las letras sin fijar de la selección o, si no la hay, las que puso el relleno
crossword-status-title = Relleno
crossword-status = Estado del relleno
crossword-searching = Buscando…
crossword-report-filled = Relleno completo.
crossword-report-score = Las palabras nuevas tienen { $score } puntos de media.
crossword-report-impossible = No existe ningún relleno con estas palabras.
crossword-report-out-of-budget = Aún no hay relleno, aunque puede existir.
crossword-report-persist = Buscar más
crossword-report-cancelled = Cancelado. La cuadrícula no ha cambiado.
crossword-report-no-other = No se ha encontrado otro relleno. Selecciona más casillas o suelta algunas letras.
crossword-report-no-pattern = No se ha encontrado un diseño que estas palabras puedan rellenar. Prueba con menos palabras temáticas, parejas de igual longitud, otro tamaño o más palabras.
crossword-report-decisions = Tras probar:
crossword-dead-slots = { $count ->
        [one] Hay un hueco en el que no cabe ninguna palabra.
       *[other] Hay { $count } huecos en los que no cabe ninguna palabra.
    }
crossword-empty-cells = { $count ->
        [0] Todas las casillas están rellenas.
        [one] Queda una casilla vacía.
       *[other] Quedan { $count } casillas vacías.
    }
crossword-too-open = La cuadrícula aún está demasiado abierta para estas palabras. Añade casillas negras o más palabras.
crossword-tightest = Menos opciones:
crossword-heat-legend = Letras posibles por casilla:

## Candidatas y búsqueda

crossword-tab-words = Palabras
crossword-letters = { $count } letras
crossword-score = { $score } puntos
crossword-unlisted = sin listar
crossword-no-entry = Selecciona una casilla blanca para ver qué palabras caben.
crossword-entry-locked = Esta palabra está fijada. Suéltala para cambiarla.
crossword-entry-held = Las palabras que la cruzan determinan todas sus letras. Borra alguna para ver otras opciones.
crossword-ban-refill = Vetar y rellenar alrededor
crossword-ban-word = Vetar { $answer }
crossword-candidates = Candidatas
crossword-candidates-all = { $count ->
        [0] Cualquier palabra aquí deja otro hueco sin opciones.
        [one] Una palabra encaja con los cruces.
       *[other] { $count } palabras encajan con los cruces.
    }
crossword-candidates-some = { $count ->
        [0] Ninguna de las mejores encaja con los cruces; no se han probado todas.
        [one] Encaja una palabra; no se han probado todas.
       *[other] Las { $count } mejores que encajan.
    }
crossword-look-up = Buscar por patrón
crossword-look-up-example = Busca un patrón, como C?S*
crossword-matches-label = Coincidencias
crossword-matches = { $count ->
        [0] No coincide ninguna palabra. ? es cualquier letra y *, cualquier serie de letras.
        [one] Coincide una palabra.
       *[other] Coinciden { $count } palabras.
    }
crossword-weakest = Las más flojas de la cuadrícula
crossword-more = Mostrar más
crossword-column-word = Palabra
crossword-column-score = Puntos
crossword-column-room = Margen
crossword-column-room-help = Las opciones que deja al más apurado de los huecos que la cruzan

## Definiciones y ficha

crossword-view = Vista
crossword-view-clues = Definiciones
crossword-view-lists = Listas
crossword-view-setup = Ficha
crossword-start-table = Tus respuestas y definiciones, entrelazadas en un crucigrama. Ideal para una clase.
crossword-start-pattern = Empezar con un diseño
crossword-start-pattern-help = Casillas negras como las de un periódico, con el tamaño y el tema de los ajustes.
crossword-start-typing = O haz clic en una casilla y escribe. El punto pone una casilla negra.
crossword-clue-for = Definición de { $entry }
crossword-clue-missing = Sin definición
crossword-clue-suggestions = Definiciones sugeridas
crossword-clue-twin = { $entry } tiene la misma definición.
crossword-clues-fill = { $count ->
        [one] Completar la definición que falta
       *[other] Completar { $count } definiciones
    }
crossword-clues-unknown = Las listas no tienen ninguna definición que sugerir
crossword-clues-write = { $count ->
        [one] Escribir la definición que falta
       *[other] Escribir las { $count } que faltan
    }
crossword-credit-title = Título impreso
crossword-credit-author = Autoría
crossword-credit-copyright = Derechos de autor
crossword-credit-notes = Nota para quien lo resuelva
crossword-columns = Columnas
crossword-rows = Filas
crossword-style = Reglas
crossword-style-standard-help = Cada casilla pertenece a dos palabras y cada palabra tiene al menos tres letras.
crossword-style-british-help = Al menos la mitad de cada palabra se cruza con otras, sin tres letras seguidas sin cruce. Cada palabra tiene al menos tres letras.
crossword-style-barred-help = Las barras separan las palabras. Al menos la mitad de cada una se cruza con otras, sin tres letras seguidas sin cruce.
crossword-style-free-help = Basta con que cada casilla pertenezca a una entrada con definición. Las respuestas pueden repetirse y las casillas admiten símbolos.
crossword-style-vocabulary-help = Basta con que las palabras estén conectadas.

## Listas de palabras

crossword-words-in-use = { $count } { $count ->
        [one] palabra
       *[other] palabras
    } en uso
crossword-lists-help = Para las candidatas, el relleno y la generación.
crossword-min-score = Puntuación mínima
crossword-min-score-value = Puntuación mínima: { $score }
crossword-default-list = Lista de inglés incluida
crossword-shelf-list = Listas de palabras
crossword-shelf-list-add = Añadir una lista de palabras
crossword-shelf-list-help = Añade líneas PALABRA;PUNTOS, palabras sueltas o un CSV con definiciones. Prevalecen los puntos de la última lista.
crossword-shelf-blocked = Listas de exclusión
crossword-shelf-blocked-add = Añadir una lista de exclusión
crossword-shelf-blocked-help = Palabras que nunca se proponen ni se usan.
crossword-shelf-clueBank = Bancos de definiciones
crossword-shelf-clueBank-add = Añadir un banco de definiciones
crossword-shelf-clueBank-help = Tablas de respuestas y definiciones, que se sugieren primero.
crossword-list-holds = { $count } { $count ->
        [one] palabra
       *[other] palabras
    }{ $clued ->
        [0] { "" }
       *[other] , { $clued } con definición
    }
crossword-list-missing = Un archivo que falta en este proyecto
crossword-list-remove = Quitar { $name }
crossword-list-rejected = { $count ->
        [one] Una fila no se ha podido usar
       *[other] { $count } filas no se han podido usar
    }
crossword-list-rejected-more = … y { $count } más
crossword-list-notes = Notas sobre cómo se ha leído
crossword-banned = Vetadas en este crucigrama
crossword-allow = Volver a permitir { $answer }
crossword-quality = Esfuerzo por mejorar las palabras del relleno
crossword-quality-quick = Ninguno
crossword-quality-good = Medio
crossword-quality-best = Máximo

## Ajustes

crossword-size = Tamaño
crossword-theme = Palabras temáticas
crossword-theme-entry = Palabra temática { $number }
crossword-theme-add = Añade una palabra o frase
crossword-theme-clue = Su definición
crossword-theme-help = Las de igual longitud se colocan en posiciones simétricas.
crossword-new-pattern = Nuevo diseño sin rellenar
crossword-shared = Máximo de letras seguidas en común
crossword-shared-any = Sin límite
crossword-manage-lists = Elegir listas

## Gráficos

crossword-chart-lengths = Longitudes
crossword-chart-lengths-heading = Letras
crossword-chart-scores = Puntuaciones
crossword-chart-scores-heading = Puntos desde
crossword-chart-empty = Aún no hay palabras
crossword-chart-words = Palabras
crossword-chart-unlisted = s/p

## Una tabla de respuestas y definiciones

crossword-table-open = Pegar tus palabras
crossword-table-edit = Editar las palabras
crossword-table-left-out = { $count ->
        [one] Una palabra quedó fuera.
       *[other] { $count } palabras quedaron fuera.
    }
crossword-table-title = Un crucigrama con tus palabras
crossword-table-text = Respuestas y definiciones
crossword-table-example =
    núcleo, Guarda el ADN de la célula
    pared celular, Capa rígida de la célula vegetal
    enzima, Proteína que acelera una reacción
crossword-table-help = Pega dos columnas de una hoja de cálculo o escribe en cada línea una respuesta y su definición. Aquí verás cómo se lee cada fila.
crossword-table-file = Abrir un archivo…
crossword-table-sheet = Hoja
crossword-table-column = Columna de las respuestas
crossword-table-column-found = Automática
crossword-table-reading = Cómo se ha leído cada fila
crossword-table-picture = La disposición
crossword-table-no-picture = Aquí aparecerá el crucigrama.
crossword-table-outcome = Palabras colocadas
crossword-table-working = Colocando las palabras…
crossword-table-placed = Palabras colocadas: { $placed } de { $total }.
crossword-table-another = Otra disposición
crossword-table-make = Crear el crucigrama

crossword-list-entries = Palabras
crossword-list-help = Escribe una respuesta y pulsa Intro. Pon _ para una casilla vacía y un rebus entre corchetes: [UNO].
crossword-list-cells = { $count } casillas
crossword-list-too-long = «{ $text }» tiene { $typed } letras, y la palabra solo { $length } casillas.
crossword-chart-visit = Seleccionar la siguiente de estas palabras
crossword-source = Definiciones, listas y ajustes
