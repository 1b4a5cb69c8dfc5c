## The rules and the selected cell

math-source = Reglas y texto
math-range = Rango de los huecos
math-rows-by-columns = Filas × columnas
math-rows = Filas
math-columns = Columnas
math-evaluation = Evaluación
math-evaluation-precedence = Primero × y ÷
math-evaluation-left-to-right = De izq. a dcha.
math-bank = Banco
math-tiles = Fichas
math-tiles-none = Sin fichas
math-tiles-help = Escribe las fichas, o vacía el campo para tomarlas de los huecos.
math-tiles-unreadable = Escribe las fichas como números enteros, por ejemplo «2 3 3 8».
math-field-from = { $field }, desde
math-field-to = { $field }, hasta
math-field-not-whole = «{ $field }» admite un número entero de { $min } a { $max }.
math-text-label = El tablero como texto
math-adopt-why = La única solución no es lo que hay bajo los huecos.
math-adopt = Ponerla bajo los huecos

math-cell = La casilla seleccionada
math-cell-named = Casilla { $cell }
math-cell-value = Valor
math-cell-hole = Cavar o restaurar (Espacio)
math-cell-lock = Fijar o soltar (L)
math-key-unknown = Hueco sin valor
math-key-equals = Signo igual
math-key-block = Bloque
math-operator-add = Suma
math-operator-subtract = Resta
math-operator-multiply = Multiplicación
math-operator-divide = División

## The board

math-board = Tablero de { $rows }×{ $columns }
math-board-empty = Escribe un tablero en el texto, o dale filas y columnas.
math-hole-map = Mapa de huecos
math-solution = El tablero resuelto
math-cell-label = { $cell }: { $type ->
        [given] dato { $text }
        [hole] hueco que oculta { $text }
        [empty] hueco
        [block] bloque
       *[sign] { $text }
    }
math-cell-locked = { $label }, casilla fija
math-typing-hint = Escribe un número o un signo en la casilla seleccionada. Espacio cava o restaura.

math-tool = Qué hace un clic
math-tool-dig = Cavar
math-tool-select = Elegir
math-tool-lock = Fijar
math-locked-count = { $count } { $count ->
        [one] fija
       *[other] fijas
    }
math-unlock-all = Soltar todas las casillas
math-dig-again = Volver a cavar: { $level }
math-dig-again-help = Cava otros huecos en estos números, con el nivel y el perfil de los ajustes. Las casillas fijas no cambian.
math-dig-again-stop = Dejar de cavar
math-dig-again-same = No se han encontrado otros huecos para este nivel. Suelta alguna casilla o prueba con otro nivel.

## Overlays

math-overlay = Capa
math-overlay-values = Valores
math-overlay-order = Orden
math-overlay-stalls = Atascos
math-overlay-what-if = ¿Y si cavo?

math-legend = Leyenda
math-legend-given = Dato
math-legend-hole = Hueco, con el valor que oculta
math-legend-order = Orden
math-legend-depth = Profundidad
math-legend-flow = Flujo
math-legend-breaks-stall = Salida de un atasco
math-legend-differing = Dos soluciones difieren en { $count } { $count ->
        [one] casilla
       *[other] casillas
    }
math-legend-no-stall = Este tablero se resuelve sin ningún atasco.
math-legend-stall = { $step ->
        [0] Atasco al empezar
       *[other] Atasco tras el paso { $step }
    }, con { $holes } { $holes ->
        [one] hueco
       *[other] huecos
    } por resolver
math-or = o
math-stall-number = Atasco { $number }

math-note-solved = Orden { $order }, profundidad { $depth }: { $technique }.
math-note-candidates = { $count ->
        [0] No encaja ningún valor.
        [one] Un candidato: { $values }
       *[other] { $count } candidatos: { $values }
    }
math-note-breaks-stall = Por aquí se sale de un atasco.
math-note-differs = Vale { $first } en una solución y { $second } en otra.
math-note-forecast = { $action ->
        [dig] Si lo cavas
       *[restore] Si lo restauras
    }: { $outcome }.
math-note-forecast-graded = { math-note-forecast } El nivel sería { $level }.

math-effect-safe = Seguro
math-effect-harder = Más difícil
math-effect-easier = Más fácil
math-effect-ambiguous = Ambiguo
math-effect-unique = Da solución única
math-effect-impossible = Sin solución
math-effect-unknown = No se sabe
math-outcome-safe = solución única y dificultad parecida
math-outcome-harder = solución única, pero más difícil
math-outcome-easier = solución única, pero más fácil
math-outcome-ambiguous = más de una solución
math-outcome-unique = la solución pasa a ser única
math-outcome-impossible = ninguna solución
math-outcome-unknown = no se conoce el efecto

## Tune

math-tune-size = Tamaño
math-tune-layout = Disposición
math-layout-lattice = Retícula
math-layout-sparse = Disperso
math-tune-bank-auto = Auto ({ $usual ->
        [on] sí
       *[off] no
    })
math-tune-bank-on = Sí
math-tune-bank-off = No

math-profile = Perfil del nivel { $level }
math-profile-reset = Restablecer
math-profile-range = Valores
math-profile-hardest = Técnica máxima
math-profile-depth = Profundidad
math-profile-shares = Mezcla
math-profile-holes = Huecos
math-profile-asked = Meta
math-profile-got = Real

math-tune-teachers = Para docentes
math-tune-operators = Operaciones que se usan
math-tune-tables = Tablas de multiplicar
math-tune-tables-any = Sin límite
math-tune-tables-up-to = Hasta la del { $value }
math-tune-no-carrying = Sumas y restas sin llevadas

math-list = Ecuaciones
