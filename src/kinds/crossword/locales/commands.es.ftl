crossword-cli-size = casillas por lado, de { $min } a { $max } (por defecto: 15)
crossword-cli-symmetry = rotational (por defecto), mirror o none
crossword-cli-entry = una entrada temática, con su definición salvo que las listas la tengan; repítelo para añadir más
crossword-cli-title = el título de cada crucigrama
crossword-cli-words = usa solo esta lista: PALABRA;PUNTUACIÓN, palabras sueltas o una tabla con definiciones; repítelo para superponer otras
crossword-cli-with-default = superpone --words a la lista predeterminada en inglés
crossword-cli-block = no usa nunca las palabras de este archivo
crossword-cli-clues = toma primero las definiciones de esta tabla
crossword-cli-min-score = descarta las palabras con menos puntuación (de 0 a 100)
crossword-cli-max-shared = dos respuestas no comparten más de N letras seguidas

crossword-cli-fill = rellena cuadrículas de crucigrama con palabras
crossword-cli-grids = archivos con una línea por fila: # es una casilla negra, un punto es una vacía y las letras se conservan; - es la entrada estándar
crossword-cli-allow-related = admite formas de una misma palabra, como CASA y CASAS, en una cuadrícula
crossword-cli-quality = quick (por defecto), good o best: cuánto se buscan palabras mejores
crossword-cli-seed = otra semilla da otro relleno
crossword-cli-timeout = abandona una cuadrícula pasado este tiempo (por defecto: { $seconds })
crossword-cli-jobs = cuántas cuadrículas a la vez; nunca cambia un relleno
crossword-cli-json = escribe una línea de JSON por cuadrícula
crossword-cli-bad-timeout = --timeout admite un número de segundos mayor que 0 y hasta { $max }, no «{ $value }».

crossword-cli-rejected = { $file }, línea { $line }: no se usa. { $reason }
crossword-cli-rejected-more = { $count ->
        [one] Hay otra fila que no se usa.
       *[other] Hay otras { $count } filas que no se usan.
    }
crossword-cli-no-words = La lista no contiene ninguna palabra que se pueda usar.
crossword-cli-status-filled = { $file }: rellenada en { $ms } ms.
crossword-cli-status-impossible = { $file }: imposible con estas palabras; demostrado en { $ms } ms.
crossword-cli-status-timeout = { $file }: no se encontró ningún relleno en { $ms } ms. Puede que exista alguno.
crossword-cli-score = Puntuación media de las palabras: { $score }.
crossword-cli-related-only = Todos los rellenos tienen dos formas de una misma palabra, como CASA y CASAS. Añade --allow-related para aceptarlo.
crossword-cli-related-perhaps = No se han contado los rellenos con dos formas de una misma palabra, como CASA y CASAS. Añade --allow-related para probarlos también.
crossword-cli-fill-one = Contiene { $count } pasatiempos, y fill admite uno por archivo.
