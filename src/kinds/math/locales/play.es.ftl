math-play-rule-division = Todas las divisiones son exactas.
math-play-rule-bank = Rellena los huecos con las fichas del banco, usando cada una una vez.

## Glossary

math-term-hole = Hueco
math-term-hole-meaning = Una casilla vacía en la que va un número. Las casillas se nombran por columna y fila: C1 está en la columna C, fila 1.
math-term-equation = Ecuación
math-term-equation-meaning = Una línea de casillas, horizontal o vertical, que se nombra por su primera casilla.
math-term-bank = Banco
math-term-bank-meaning = Las fichas con las que hay que llenar los huecos, si el tablero las tiene. Cada una se usa una vez.
math-term-one-unknown = { math-technique-one-unknown }
math-term-one-unknown-meaning = Una ecuación a la que solo le queda un hueco da su valor.
math-term-bounds = { math-technique-bounds }
math-term-bounds-meaning = Una ecuación solo se alcanza con los valores más altos o más bajos del rango.
math-term-factors = { math-technique-factors }
math-term-factors-meaning = Con números enteros, un producto o una división se cumple de pocas maneras.
math-term-tiles = { math-technique-tiles }
math-term-tiles-meaning = Las fichas que quedan encajan en una ecuación de pocas maneras.
math-term-last-value = { math-technique-last-value }
math-term-last-value-meaning = Ya solo queda un valor disponible.
math-term-crossing = { math-technique-crossing }
math-term-crossing-meaning = Dos ecuaciones comparten un hueco, y solo un valor sirve para las dos.
math-term-only-place = { math-technique-only-place }
math-term-only-place-meaning = Cada ficha tiene que ir en algún sitio, y a una de ellas no le queda otro.
math-term-pencil-marks = { math-technique-pencil-marks }
math-term-pencil-marks-meaning = Anota los valores que admite un hueco y mira cuáles dejan a sus vecinos.
math-term-what-if = { math-technique-what-if }
math-term-what-if-meaning = Prueba un valor y sigue adelante. Si llegas a una contradicción, descártalo.

## Hints

math-hint-where = Fíjate en { $where }.
math-hint-technique = { $name }. { $meaning }
math-hint-unlocks = { $count ->
        [last] Así sale { $cell }, el último hueco.
        [0] Así sale { $cell }.
        [one] Así sale { $cell }, y { $cells } queda como único hueco de su ecuación.
       *[other] Así sale { $cell }, y { $cells } quedan como únicos huecos de sus ecuaciones.
    }
math-hint-sum = Calcula { $sum }.
math-hint-simpler = Al operar lo que se conoce queda { $equation }.
math-hint-value = { $cell } es { $value }.
math-hint-beyond = Ninguna técnica avanza desde aquí: hay que tantear. Prueba uno a uno los valores de { $cell }.
math-hint-stuck = De las reglas no se deduce ningún valor más. Puede que este tablero tenga varias soluciones: vale cualquiera que cumpla las reglas.
math-hint-no-solution = Este tablero no tiene solución, pongas lo que pongas.
math-hint-entry-where = Primero, un error: uno de tus números de { $where } está mal.
math-hint-entry-erase = Borra { $cell }.
math-hint-notes-where = Primero, un error: revisa tus anotaciones de { $where }.
math-hint-notes-miss = Ninguna de las anotaciones de { $cell } puede ser la buena.
math-hint-notes-erase = Borra las anotaciones de { $cell }.
math-hint-false = En { $run } pone { $equation }, que no se cumple.
math-hint-dead-end = Con un { $value } en { $cell } no se puede terminar el tablero.
math-breach-range = El { $value } queda fuera del rango, de { $min } a { $max }.
math-breach-tile = En el banco no queda ninguna ficha libre con el { $value }.

## A step, short of its value

math-why-one-unknown = En { $equation } se conoce todo menos { $cell }.
math-why-bounds = Con valores de { $min } a { $max }, solo se alcanza { $equation } con un valor de { $cell }. Prueba los extremos.
math-why-factors = Con enteros de { $min } a { $max }, { $equation } solo se cumple con un valor de { $cell }.
math-why-tiles = Prueba en { $equation } las fichas que quedan. Solo un valor sirve para { $cell }.
math-why-last-tile = En el banco ya solo queda un valor, así que va en { $cell }.
math-why-last-value = El rango solo contiene un valor, así que va en { $cell }.
math-why-crossing = Según { $equation }, { $cell } es { $first }; según { $other }, es { $second }. Solo un valor sirve para las dos.
math-why-only-place = Mira en qué huecos encaja cada ficha de las que quedan. A una, las ecuaciones no le dejan más sitio que { $cell }.
math-why-pencil-marks = { $basis ->
        [marks] Con lo anotado en { $marked }
        [tiles] Con las fichas que quedan
       *[range] Con valores de { $min } a { $max }
    }, { $count ->
        [0] a { $cell } solo le queda un valor.
       *[other] solo un valor de { $cell } cumple { $equations }.
    }
math-why-what-if = Supón que { $cell } es { $tried }: al seguir por ahí se llega a una contradicción. Solo le queda un valor.

## The log

math-move-enter = { $cell } = { $values }
math-move-erase = Borra { $cell }
math-move-notes = { $count ->
        [0] Borra las anotaciones de { $cell }
       *[other] Anota en { $cell }: { $values }
    }

## The lesson

math-lesson-board = Cada línea de casillas es una ecuación, horizontal o vertical. Las casillas de borde discontinuo son huecos, y te toca rellenarlos.
math-lesson-first = La ecuación de arriba tiene una incógnita: 3 + ? = 7. Selecciona su hueco y escribe el número que la cumple.
math-lesson-crossing = Tu 4 también es de la ecuación que se cruza con ella. Tenía dos huecos y ahora le queda uno. Selecciónalo y resuelve 4 × 2 = ?
math-lesson-last = Y tu 8 abre la ecuación de abajo. Rellena el último hueco.
math-lesson-done = Esa es la idea: cada valor abre la ecuación que lo cruza. Si ninguna tiene una sola incógnita, usa las anotaciones o pide ayuda.

## The board

math-play-board = Crucigrama matemático
math-play-cell = { $cell }: { $type ->
        [empty] hueco vacío
        [notes] hueco vacío, anotaciones { $text }
        [entered] { $text }, escrito por ti
        [given] { $text }, dato
        [block] sin casilla
       *[sign] { $text }
    }
math-play-equation = { $run }: { $equation }{ $truth ->
        [false] , no se cumple
       *[other] { "" }
    }.
math-play-false = No se cumple
math-play-right = Correcto.
math-play-wrong = Incorrecto.
math-play-pointed = Resaltado.
math-play-equations = Ecuaciones
math-play-selected = Ecuaciones de la casilla seleccionada
math-play-list-help = Escribe un número y pulsa Intro. Los números con comas, como «2, 6», son anotaciones.
math-play-keypad = Teclado
math-play-pencil = Anotaciones (P)
math-play-pencil-state = { $on ->
        [1] Anotaciones activadas
       *[0] Anotaciones desactivadas
    }
math-play-erase = Borrar
math-play-minus = Signo menos
math-play-next = Confirmar e ir al siguiente hueco vacío
math-play-keys = Escribe un número y pulsa Intro. Muévete con las flechas, salta de hueco con Tab y pasa a las anotaciones con P.
math-play-not-a-number = Escribe un número entero.

math-among-kinds = Tiene la forma de un crucigrama y la lógica de un acertijo: cada respuesta abre la ecuación que la cruza, y basta con saber calcular.
