## Respuestas y filas de las listas de palabras

crossword-answer-empty = Falta la respuesta.
crossword-answer-character = «{ $text }» contiene «{ $character }», que no es una letra ni una cifra.
crossword-answer-right-to-left = «{ $text }» se escribe de derecha a izquierda, y en Gridwright las palabras solo van de izquierda a derecha.
crossword-answer-misread = «{ $text }» contiene «{ $characters }», que parece una letra guardada con otra codificación. Escríbelo de nuevo o guarda el archivo como «CSV UTF-8» o .xlsx.
crossword-answer-respelt = «{ $text }» se escribe { $answer }, sin «{ $characters }».
crossword-list-more-notes = Hay más notas como estas que no se muestran.
crossword-at-line = Línea { $line }: { $reason }
crossword-answer-short = { $answer } solo tiene una letra.
crossword-answer-long = La respuesta tiene { $length } letras y el máximo es { $limit }.
crossword-row-no-clue = { $answer } no tiene pista.
crossword-row-bad-score = La puntuación de { $answer }, «{ $score }», no es un número de 0 a 100.

## Revisión de pistas

crossword-clue-check-empty = La pista está vacía.
crossword-clue-check-long = La pista tiene { $length } caracteres; con más de { $limit } cuesta que quepa en la página.
crossword-clue-check-answer = La pista contiene su respuesta, { $answer }.
crossword-clue-check-stem = { $word }, en la pista, tiene la misma raíz que la respuesta, { $answer }.

## Lectura de un vocabulario

crossword-vocabulary-line = Línea
crossword-vocabulary-answer = Respuesta
crossword-vocabulary-clue = Pista
crossword-vocabulary-title = La línea { $line } se toma como título: { $text }
crossword-vocabulary-above = La línea { $line } está antes de la tabla y se omite: { $text }
crossword-vocabulary-total = La línea { $line } se toma como un total y se omite: { $text }
crossword-vocabulary-header = La línea { $line } se toma como encabezado: { $text }
crossword-vocabulary-guessed = Las respuestas podrían estar en más de una columna; se usa la { $column }. Para usar otra, elígela o ponle el encabezado «Respuesta».
crossword-vocabulary-suggested = La lista no trae pistas, así que se toman de la lista predeterminada, en inglés. Comprueba que cada una tenga el sentido que buscas.
crossword-vocabulary-same-row = La línea { $line } repite la línea { $earlier } y se omite.
crossword-vocabulary-repeat = { $answer } ya es la respuesta de la línea { $earlier }.
crossword-vocabulary-same-letters = «{ $word }» y «{ $other }», de la línea { $earlier }, se escriben igual en la cuadrícula: { $answer }.
crossword-vocabulary-comment = La línea { $line } empieza por # y se omite como comentario: { $text }
crossword-vocabulary-not-comment = La línea { $line } empieza por #, pero se lee como una fila: { $text }
crossword-vocabulary-spaced = Las líneas no tienen separador, así que cada una se lee como una respuesta, un espacio y su pista.
crossword-vocabulary-phrases = Las líneas no tienen separador, así que cada una se lee como una sola respuesta sin pista. Si la primera palabra es la respuesta y el resto su pista, pon tras ella una coma o un tabulador, o elige la columna 1 para las respuestas.
crossword-vocabulary-markup = La tabla parece de tarjetas de estudio, así que se omiten las etiquetas HTML y los sonidos.
crossword-vocabulary-empty-column = La columna { $column } de la tabla no tiene respuestas.
crossword-vocabulary-too-many = La tabla tiene { $count } filas y un crucigrama admite como máximo { $limit }.

## Palabras que quedan fuera

crossword-vocabulary-no-shared-letter = { $answer } no comparte ninguna letra con las demás palabras.
crossword-vocabulary-other-group = { $answer } no comparte ninguna letra con las palabras de la cuadrícula, solo con { $others }.
crossword-vocabulary-no-room = { $answer } no tiene ninguna letra libre por la que cruzar: no hay disposición en la que quepan todas estas palabras.
crossword-vocabulary-no-room-found = { $answer } no tiene ninguna letra libre por la que cruzar en la mejor disposición encontrada. Quizá quepa con otra semilla o con algunas palabras más.

## La orden layout

crossword-layout = compone un crucigrama de vocabulario a partir de una tabla de respuestas y pistas
crossword-layout-list = un archivo .xlsx, CSV o de texto con una respuesta y una pista por fila; - es la entrada estándar
crossword-layout-seed = la misma semilla da la misma disposición (por defecto: una al azar)
crossword-layout-column = la columna de las respuestas, desde 1 (por defecto: se deduce de la tabla)
crossword-layout-sheet = la hoja del libro que se lee (por defecto: la primera con una tabla de palabras)
crossword-layout-none-usable = No se puede usar ninguna fila de { $file }.
crossword-layout-at = { $file }, línea { $line }: { $text }
crossword-layout-left-out = Queda fuera. { $reason }
crossword-layout-nothing = { $file } no tiene ninguna fila con respuesta y pista. Escribe una por línea, por ejemplo: gato, Animal que ronronea
crossword-layout-done = { $placed ->
        [one] Se ha colocado
       *[other] Se han colocado
    } { $placed } de { $total } { $total ->
        [one] palabra
       *[other] palabras
    } en una cuadrícula de { $width }×{ $height }, con la semilla { $seed }.
