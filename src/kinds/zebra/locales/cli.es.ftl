zebra-cli-size = posiciones × categorías, como 5x4; un solo número fija ambas (por defecto: 5x4)
zebra-cli-mix = pesos de las relaciones, como same=3,adjacent=2,at=1; la que se omite no se usa. Las relaciones son: { $relations }
zebra-cli-theme = el tema que le da nombres y frases: { $themes }, o un archivo de tema guardado desde el estudio
zebra-cli-locale = el idioma de sus frases: { $locales } (por defecto: en)
zebra-cli-footholds = cuántas pistas redundantes añadir para allanar el camino, de 0 a { $max } (por defecto: 0)

zebra-cli-bad-size = --size debe ser posiciones × categorías, como 5x4, con entre { $min } y { $max } posiciones y entre 1 y { $categories } categorías. Se ha indicado «{ $value }».
zebra-cli-bad-weight = --mix admite pares relación=peso, como same=3,adjacent=2, con pesos de 0 a { $max }. «{ $part }» no lo es.
zebra-cli-bad-relation = --mix no tiene ninguna relación llamada «{ $name }». Las relaciones son: { $relations }.
zebra-cli-repeated-relation = --mix indica «{ $name }» dos veces.

zebra-cli-foothold = { $sentence } (apoyo)
zebra-cli-answer = { $question } Respuesta: { $answer } (paso { $step }).
zebra-cli-unanswered = { $question } Estos pasos no lo resuelven.

zebra-confirm-about = Muestra las frases propias de un acertijo que quizá no digan lo mismo que su lógica, o confirma que sí
zebra-confirm-file = un proyecto, un paquete o acertijos en JSON; --clue lo modifica
zebra-confirm-clue = los números, desde 1, de las pistas cuya frase es correcta
zebra-confirm-id = el acertijo, si el archivo tiene varios
zebra-confirm-none = Aquí no está ese acertijo.
zebra-confirm-which = Contiene varios acertijos. Indica uno, como en --id «{ $id }».
zebra-confirm-no-sentence = El acertijo no tiene una pista { $number } con frase propia.
zebra-confirm-published = Está publicado, y un cambio rompería sus pruebas. Confirma la frase en el proyecto o paquete de origen.
zebra-confirm-how = Corrige o borra cada frase errónea. Confirma las correctas, todas a la vez: gridwright confirm ARCHIVO [--id ID] --clue N,N
zebra-confirm-converted = Para publicarlo, corrige esas frases o confírmalas en el archivo convertido: gridwright confirm ARCHIVO --clue { $numbers }
zebra-confirm-done = Pista { $number }: confirmado que «{ $text }» significa «{ $logic }»
zebra-confirm-nothing = Todas las frases dicen lo mismo que su lógica, o están confirmadas.
