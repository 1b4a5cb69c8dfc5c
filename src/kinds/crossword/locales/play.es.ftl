crossword-name = Crucigrama
crossword-summary = Escribe en la cuadrícula la respuesta a cada definición, de modo que las palabras coincidan donde se cruzan.
crossword-across = Horizontales
crossword-down = Verticales
crossword-entry-across = { $number } horizontal
crossword-entry-down = { $number } vertical
crossword-rule-no-entries = En la cuadrícula no cabe ninguna palabra.
crossword-entry-listed = { $heading } { $label }
crossword-grid = Cuadrícula
crossword-grid-keys = Escribe en la cuadrícula. Para salir, pulsa Escape y luego Tab.
crossword-cell = Fila { $row }, columna { $column }
crossword-cell-block = casilla negra
crossword-cell-empty = vacía
crossword-tool-rebus = Varias letras en una casilla

## Glosario y reglas

crossword-term-entry = Palabra
crossword-term-entry-meaning = La serie de casillas, horizontal o vertical, donde va una respuesta.
crossword-term-clue = Definición
crossword-term-clue-meaning = Lo que lleva a una respuesta. Tiene el número de la primera casilla de su palabra.
crossword-term-crossing = Cruce
crossword-term-crossing-meaning = Una casilla que comparten dos palabras. Su letra debe valer para las dos.
crossword-term-enumeration = Recuento
crossword-term-enumeration-meaning = Las letras de cada parte de una respuesta: (4,4) para ARCO IRIS.
crossword-term-rebus = Rebus
crossword-term-rebus-meaning = Una casilla que lleva varias letras.
crossword-how-entries = Escribe la palabra que responde a cada definición, con una letra por casilla.
crossword-how-crossings = En un cruce, la misma letra sirve para las dos palabras.
crossword-how-spelling = No escribas espacios, signos ni tildes. La Ñ es una letra distinta de la N.
crossword-how-enumerations = El recuento que sigue a una definición da las letras de cada parte de la respuesta.
crossword-how-bars = Una barra gruesa termina una palabra, igual que una casilla negra.
crossword-how-circles = Las casillas con círculo se rellenan como las demás. Juntas suelen decir algo.
crossword-how-givens = Las letras en negrita vienen dadas y no se pueden cambiar.
crossword-how-diagramless = Este crucigrama se hizo para resolverse sin diagrama. Aquí se muestran sus casillas negras.
crossword-how-rebus = Algunos crucigramas esconden un rebus. Para escribirlo, pulsa Insert o el botón Rebus.

## Lección

crossword-lesson-entry = Cada definición lleva a una palabra. La del 1 horizontal lleva a { $answer }: escríbela.
crossword-lesson-crossing = Esa última casilla es un cruce. Su { $letter } es también la primera letra del 2 vertical.
crossword-lesson-turn = Toca otra vez esa casilla, o pulsa Espacio, para girar hacia abajo. Luego escribe entera la respuesta del 2 vertical.
crossword-lesson-check = ¿Dudas? Elige Comprobar y luego Palabra. Las letras correctas reciben una marca y las incorrectas se tachan.
crossword-lesson-finish = Intro, o la flecha junto a la definición, pasa a la palabra siguiente. Completa las dos que quedan: al escribir se saltan las letras que ya tienes.

## Ayudas

crossword-hint-wrong = En { $entry } hay { $count ->
        [one] una letra incorrecta
       *[other] { $count } letras incorrectas
    }.
crossword-hint-wrong-letter = La { $letter } de la fila { $row }, columna { $column } es incorrecta. Bórrala.
crossword-hint-rebus = Esa casilla es un rebus: lleva varias letras.
crossword-hint-entry = Prueba con { $entry }.
crossword-hint-entry-clue = Prueba con { $entry }: { $clue }
crossword-hint-known = Ya tienes { $known } de sus { $length } letras.
crossword-hint-helps = { $count ->
        [0] Sus cruces ya han dado todo lo que podían: el resto tiene que salir de la definición.
        [one] Resolverla da una letra a una palabra que la cruza.
       *[other] Resolverla da una letra a { $count } palabras que la cruzan.
    }
crossword-hint-letter = La casilla { $position } de { $entry } lleva { $letter }.
crossword-hint-crossing = Es el cruce con { $entry }, así que también ayuda allí.
crossword-hint-stuck = Todas las letras que se pueden comprobar son correctas. Las demás casillas aún no tienen respuesta.
crossword-no-answers = Este pasatiempo no trae las respuestas. Puedes rellenarlo, pero no se puede comprobar.
crossword-some-answers = Algunas casillas aún no tienen respuesta y no se pueden comprobar.

## Jugadas

crossword-move-write = { $place }: { $letters }
crossword-move-pencil = { $place }: { $letters }, a lápiz
crossword-move-check = { $place }: comprobar
crossword-move-reveal = { $place }: revelar
crossword-move-clear = { $place }: borrar

## El tablero

crossword-play-check = Comprobar
crossword-play-reveal = Revelar
crossword-play-clear = Borrar
crossword-scope-letter = Letra
crossword-scope-entry = Palabra
crossword-scope-grid = Toda la cuadrícula
crossword-play-tools = Herramientas para resolver
crossword-play-pencil = Lápiz
crossword-play-rebus = Rebus
crossword-play-zoom = Casillas más grandes
crossword-play-keypad = Teclado en pantalla
crossword-play-backspace = Borrar una letra
crossword-play-notes = Notas
crossword-play-previous = Palabra anterior
crossword-play-next = Palabra siguiente
crossword-play-unclued = Sin definición
crossword-play-keys = Espacio gira · Tab o Intro: palabra siguiente · Insert: rebus · Escape y luego Tab para salir
crossword-play-layout = QWERTYUIOP ASDFGHJKLÑ ZXCVBNM
crossword-play-checked = { $count ->
        [0] Ahí no hay ninguna letra incorrecta.
        [one] Hay una letra incorrecta.
       *[other] Hay { $count } letras incorrectas.
    }
crossword-play-unchecked = Ahí no hay ninguna letra que comprobar.
crossword-play-letters = { $count ->
        [one] Una casilla
       *[other] { $count } casillas
    }: { $letters }
crossword-play-linear = Escribe una respuesta entera, o solo las letras que faltan, y pulsa Intro. Pon _ para una casilla vacía y un rebus entre corchetes: [UNO].
crossword-play-misfit = Has escrito { $typed } para una palabra de { $length } casillas, con { $missing } sin rellenar.
crossword-cell-pencil = a lápiz
crossword-cell-wrong = incorrecta
crossword-cell-right = correcta
crossword-cell-revealed = revelada
crossword-cell-given = dada
crossword-cell-circled = con círculo
crossword-cell-shaded = sombreada
crossword-play-filled = completa

crossword-among-kinds = Es el único que pone a prueba lo que sabes. Como en el crucigrama matemático, cada respuesta ayuda con las que la cruzan, pero aquí cuentan las palabras y no la lógica.
