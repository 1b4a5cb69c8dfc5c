zebra-play-rule-once = Hay { $count } posiciones. A cada una le toca exactamente un elemento de cada categoría, y ninguno se repite.
zebra-play-rule-done = El acertijo está resuelto cuando cada elemento tiene su posición y se cumplen todas las pistas.
zebra-play-rule-marks = Elige Sí o No y pulsa una casilla; el botón derecho pone la otra marca. Con el teclado, muévete con las flechas: S es sí, N es no y Supr borra. En la tabla, 1 coloca el primer elemento, 2 el segundo, y así con todos.

## Glossary

zebra-term-position = Posición
zebra-term-position-meaning = Un lugar de la fila, como una casa o un turno. Se cuentan desde la izquierda.
zebra-term-matrix = Matriz
zebra-term-matrix-meaning = Una casilla por cada par de elementos. Un punto es un sí: van juntos. Una cruz es un no.
zebra-term-table = Tabla
zebra-term-table-meaning = Quién está dónde, por ahora. Elige un sitio y luego un elemento, y la matriz recibe su sí.
zebra-term-consequence = Consecuencia
zebra-term-consequence-meaning = Una marca que se sigue de tus síes. Se dibuja como un aro o un guion, y desaparece con su causa.
zebra-term-given = { zebra-technique-given }
zebra-term-given-meaning = Una pista dice sin rodeos qué va junto, o qué no.
zebra-term-last-option = { zebra-technique-last-option }
zebra-term-last-option-meaning = Si en una fila o columna de un bloque se han descartado todas las casillas menos una, esa es un sí.
zebra-term-anchor = { zebra-technique-anchor }
zebra-term-anchor-meaning = Un elemento de una pista ya está colocado, así que la pista dice dónde puede estar el otro.
zebra-term-either-or = { zebra-technique-either-or }
zebra-term-either-or-meaning = Una pista ofrece alternativas, y tus marcas deciden entre ellas.
zebra-term-carry-over = { zebra-technique-carry-over }
zebra-term-carry-over-meaning = Los elementos que van juntos comparten todas sus marcas.
zebra-term-narrowing = { zebra-technique-narrowing }
zebra-term-narrowing-meaning = Un elemento no puede estar donde una pista no dejaría sitio a los demás que nombra.
zebra-term-subset = { zebra-technique-subset }
zebra-term-subset-meaning = Dos elementos con las mismas dos opciones, o tres con tres, se las quitan a todos los demás.
zebra-term-either-way = { zebra-technique-either-way }
zebra-term-either-way-meaning = Lo que se sigue de todas las alternativas de una pista es cierto.
zebra-term-cross-elimination = { zebra-technique-cross-elimination }
zebra-term-cross-elimination-meaning = Dos elementos sin ninguna opción en común no pueden ir juntos.
zebra-term-overlap = { zebra-technique-overlap }
zebra-term-overlap-meaning = Una posición que los elementos de una pista ocupan, se coloquen como se coloquen, queda cerrada a los demás.
zebra-term-linked-clues = { zebra-technique-linked-clues }
zebra-term-linked-clues-meaning = Las pistas sobre los mismos elementos dicen más juntas que por separado.
zebra-term-what-if = { zebra-technique-what-if }
zebra-term-what-if-meaning = Prueba una marca y sigue adelante. Si llegas a una contradicción, lo cierto es lo contrario.
zebra-term-nested-what-if = { zebra-technique-nested-what-if }
zebra-term-nested-what-if-meaning = Una suposición que necesita otras antes de venirse abajo.

## Hints

zebra-hint-where = { $count ->
        [0] Fíjate en tus marcas para { $item }.
        [one] Fíjate en la pista { $clues }.
       *[other] Fíjate en las pistas { $clues }.
    }
zebra-hint-technique = { $name }. { $meaning }
zebra-hint-settles = { $group ->
        [position] Así sale la posición de { $item }.
       *[named] Así sale con qué va { $item } en «{ $category }».
    }
zebra-hint-crosses = { $count ->
        [one] Así sale una cruz para { $item }.
       *[other] Así salen { $count } cruces, empezando por { $item }.
    }
zebra-hint-onward = Es un paso hacia un sí para { $item }.
zebra-hint-so-match = { $group ->
        [position] solo queda una posición para { $item }
       *[named] solo queda una opción para { $item } en «{ $category }»
    }
zebra-hint-so-crosses = puedes descartar algo para { $item }
zebra-hint-value = Marca que { $facts }.
zebra-hint-beyond = Ninguna técnica avanza desde aquí: hay que tantear. Prueba una a una las posiciones de { $item }.
zebra-hint-stuck = De las pistas no se deduce ninguna marca más. Puede que este acertijo tenga varias soluciones: vale cualquiera que cumpla todas las pistas.
zebra-hint-no-solution = Las pistas se contradicen, así que este acertijo no tiene solución.
zebra-hint-contradiction = Las pistas y tus marcas no pueden cumplirse a la vez, aunque la culpa no es de una sola marca.
zebra-hint-wrong-where = Primero, un error: una de tus marcas para { $item } está mal.
zebra-hint-wrong = Has marcado que { $fact }. { $cause ->
        [clash] Eso contradice tus otras marcas.
        [clue] No es así, y la pista { $clue } no se cumple.
       *[other] Con esa marca no se puede terminar el acertijo.
    }
zebra-hint-clear = Borra esa marca.

## The log

zebra-move-mark = Marca que { $facts }
zebra-move-clear = { $count ->
        [one] Borra la marca entre { $a } y { $b }
       *[other] Borra { $count } marcas
    }
zebra-move-strike = { $struck ->
        [1] Tacha la pista { $clue }
       *[0] Recupera la pista { $clue }
    }

## The lesson

zebra-lesson-board = Tres vecinos viven en fila, cada uno con una mascota distinta. La matriz tiene una casilla por cada par: un punto es un sí y una cruz, un no.
zebra-lesson-yes = La pista 1 dice dónde vive Bruno. Con Sí elegido, marca la casilla en la que Bruno se cruza con la posición 1.
zebra-lesson-no = Un sí descarta el resto de su fila y de su columna. La pista 2 da una cruz: elige No y marca a Ana en la posición 2.
zebra-lesson-last-option = Para la posición 2 solo queda Clara: es la última opción. Vuelve a elegir Sí y márcala ahí.
zebra-lesson-table = Clara es tu punto de apoyo para la pista 3: el perro está en la posición 3. Márcalo, o colócalo en la tabla. Las dos van a la par.
zebra-lesson-rest = Ahora coloca el resto. La pista 4 te dice de quién son las otras mascotas.
zebra-lesson-done = Todos tienen su sitio, y la pregunta, su respuesta. En acertijos más grandes, selecciona una pista para ver sus elementos y táchala cuando ya no dé más de sí.

## The board

zebra-play-position = posición
zebra-play-cell = { $row } con { $column }: { $mark ->
        [yes] sí
        [no] no
       *[unknown] sin marcar
    }{ $derived ->
        [1] , por consecuencia
       *[0] { "" }
    }.
zebra-play-slot = { $position }, { $category }: { $content }{ $derived ->
        [1] , por consecuencia
       *[0] { "" }
    }.
zebra-play-wrong = Incorrecto.
zebra-play-clash = Contradice otra marca.
zebra-play-pointed = Resaltado.
zebra-play-clue = Pista { $number }: { $text }
zebra-play-clues = Pistas
zebra-play-broken = No se cumple
zebra-play-strike = Tachar la pista { $number }
zebra-play-who = ¿Quién va con «{ $item }»?
zebra-play-where = ¿Dónde está { $item }?
zebra-play-choices = Elementos para { $position }
zebra-play-block = Bloque de la matriz
zebra-play-page = { $by ->
        [1] Bloque siguiente
       *[other] Bloque anterior
    }
zebra-play-zoom = Mostrar los bloques de uno en uno
zebra-play-brush = La marca que se pone
zebra-play-mark = { $mark ->
        [yes] Sí
       *[no] No
    }
zebra-play-make-mark = Poner una marca
zebra-play-side = { $side ->
        [0] Elemento
       *[1] Posición u otro elemento
    }
zebra-play-relation = { $mark ->
        [yes] Van juntos
       *[no] No van juntos
    }
zebra-play-placed = { $position }: { $count ->
        [0] nada todavía
       *[other] { $items }
    }
zebra-play-own-marks = Tus marcas
zebra-play-clear = Borrar la marca: { $fact }

zebra-among-kinds = Es pura deducción, como el crucigrama matemático, pero con frases en vez de cuentas. A diferencia del crucigrama, no hace falta saber nada más que sus pistas.
