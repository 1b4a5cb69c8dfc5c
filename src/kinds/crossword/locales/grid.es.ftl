crossword-list = { $first }, { $next }
crossword-list-more = { $names } y { $more } más
crossword-setting = { $size }×{ $size }
crossword-setting-level = { $level }, { $size }×{ $size }

crossword-sample-mini = Un mini terminado
crossword-sample-mini-summary = Un 5×5 en inglés con sus definiciones. Cambia una letra o una casilla negra y mira qué dicen las reglas.
crossword-sample-themed = Un comienzo temático
crossword-sample-themed-summary = Un 15×15 en inglés con tres entradas temáticas bloqueadas. Rellena el resto y escribe las definiciones.

crossword-signal-familiarity = Familiaridad de las respuestas
crossword-signal-openness = Casillas abiertas (%)
crossword-signal-listed = Respuestas en la lista predeterminada (%)
crossword-signal-words = Palabras
crossword-signal-blocks = Casillas negras
crossword-signal-length = Longitud media

## Reglas

crossword-ragged = La fila { $row } tiene { $length } { $length ->
        [one] casilla
       *[other] casillas
    } y la primera tiene { $expected }.
crossword-outside = La fila { $row }, columna { $column } queda fuera de la cuadrícula.
crossword-not-white = La fila { $row }, columna { $column } no es una casilla blanca de la cuadrícula.
crossword-too-large = La cuadrícula tiene { $cells } casillas blancas y el relleno admite hasta { $limit }.
crossword-rule-connected = { $count ->
        [one] La casilla blanca de la fila { $row }, columna { $column } está aislada
       *[other] { $count } casillas blancas, desde la fila { $row }, columna { $column }, están aisladas
    } del resto.
crossword-rule-checked = { $count ->
        [one] La casilla de la fila { $row }, columna { $column } pertenece a una sola palabra.
       *[other] { $count } casillas pertenecen a una sola palabra; la primera está en la fila { $row }, columna { $column }.
    }
crossword-rule-half-checked = Menos de la mitad de las letras de la { $entry } se cruzan con otras palabras.
crossword-rule-unchecked-row = La { $entry } tiene tres letras seguidas que no se cruzan con otra palabra.
crossword-rule-unclued-cells = { $count ->
        [one] La casilla de la fila { $row }, columna { $column } no pertenece a ninguna entrada con definición.
       *[other] { $count } casillas no pertenecen a ninguna entrada con definición; la primera está en la fila { $row }, columna { $column }.
    }
crossword-rule-length = La { $entry } tiene menos de tres letras.
crossword-rule-symmetry = { $count ->
        [one] Una casilla negra rompe
       *[other] { $count } casillas negras rompen
    } la simetría { $symmetry ->
        [mirror] de espejo
       *[rotational] de rotación
    }.
crossword-rule-repeat = { $answer } está en la { $other } y en la { $entry }.
crossword-rule-related = { $otherAnswer } ({ $other }) y { $answer } ({ $entry }) son formas de una misma palabra.
crossword-rule-banned = La palabra { $answer } ({ $entry }) está vetada.
crossword-rule-clue = { $entry }: { $fault }
crossword-rule-unclued = { $count ->
        [one] La { $entries } no tiene definición.
       *[other] { $count } entradas no tienen definición: { $entries }.
    }

crossword-style-standard = Cuadrícula de periódico
crossword-style-british = Celosía británica
crossword-style-barred = Cuadrícula con barras
crossword-style-vocabulary = Crucigrama de vocabulario
crossword-style-free = Forma libre
crossword-style-advice = { $fault } El pasatiempo sería válido con las reglas «{ $name }» ("style": "{ $style }").

## Controles y etapas

stage-crossword-grid = Reglas de la cuadrícula
stage-crossword-grid-advice = La mayoría incumplía una regla de la cuadrícula.
stage-crossword-answers = Respuestas
stage-crossword-answers-advice = La mayoría tenía dos formas de una misma palabra.
stage-answers = Respuestas
stage-crossword-clues = Definiciones
stage-crossword-clues-advice = A la mayoría le faltaba alguna definición.
stage-crossword-pattern = Diseño
stage-crossword-pattern-advice = La mayoría no dio con un diseño dentro de los límites de palabras y casillas negras.
stage-crossword-theme = Tema
stage-crossword-theme-advice = La mayoría no dio con un diseño en el que cupiera el tema. Prueba con menos entradas, con parejas de igual longitud o con una cuadrícula mayor.
stage-crossword-fill = Relleno
stage-crossword-fill-advice = Las palabras no bastaron para rellenar la mayoría de los diseños. Prueba con más palabras, una puntuación mínima más baja, menos entradas temáticas o una cuadrícula menor.
stage-crossword-clued-fill = Relleno con palabras definidas
stage-crossword-clued-fill-advice = Solo se usan las palabras que tienen definición, y no bastaron para rellenar la mayoría de los diseños. Añade definiciones a la lista, usa un banco de definiciones o rellena una cuadrícula sin ellas.

crossword-gate-withheld = No incluye sus respuestas, así que no se pueden comprobar.
crossword-gate-shape = La solución no tiene el tamaño de la cuadrícula.
crossword-gate-blocks = La solución y la cuadrícula discrepan sobre una casilla negra en la fila { $row }, columna { $column }.
crossword-gate-letter = La solución tiene «{ $text }» en la fila { $row }, columna { $column }, donde van letras mayúsculas.
crossword-gate-unfilled = { $count ->
        [one] Queda una casilla vacía.
       *[other] Quedan { $count } casillas vacías.
    }
crossword-gate-stray-clue = La definición de la { $entry } está repetida, o la cuadrícula no tiene esa entrada.

crossword-theme-length = La entrada temática { $answer } tiene { $length } { $length ->
        [one] letra
       *[other] letras
    }, y esta cuadrícula admite de 3 a { $size }.
crossword-theme-repeat = El tema repite { $answer }.
crossword-theme-unclued = La entrada temática { $answer } necesita una definición: las listas de palabras no tienen ninguna.

## Por qué falló un relleno

crossword-failure-length = Para { $entries } { $count ->
        [one] hace falta una palabra
       *[other] hacen falta { $count } palabras distintas
    } de { $length } letras, y la lista { $words ->
        [0] no tiene ninguna
       *[other] solo tiene { $words }
    }.
crossword-failure-letters = Ninguna palabra disponible encaja en la { $entry } como { $pattern }.
crossword-failure-crossing = No queda ninguna palabra para la { $entry } como { $pattern }: en la fila { $row }, columna { $column }, la { $other } solo admite { $allowed }.
crossword-failure-repeat = La { $entry } tendría que ser { $answer }, que ya está en la { $other }.
crossword-failure-related = La { $entry } tendría que ser { $answer }, una forma de la misma palabra que { $otherAnswer } ({ $other }).
crossword-failure-shared = La { $entry } tendría que ser { $answer }, que comparte demasiadas letras seguidas con { $otherAnswer } ({ $other }).
crossword-failure-after = El punto más difícil, tras probar { $decisions }:

## Archivos de cuadrícula

crossword-grid-empty = El archivo no contiene ninguna cuadrícula.
crossword-grid-ragged = La línea { $line } tiene { $length } { $length ->
        [one] casilla
       *[other] casillas
    } y otras filas tienen { $expected }.
crossword-grid-gap = La línea { $line } está vacía, en medio de la cuadrícula. Cada archivo contiene una sola cuadrícula.
crossword-grid-symbol = Línea { $line }, casilla { $column }: «{ $symbol }» no es # para una casilla negra, un punto para una vacía ni una letra.
