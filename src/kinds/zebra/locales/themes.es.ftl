## El tema propio

zebra-own-title = Tu propio tema
zebra-own-create = Crear un tema propio…
zebra-own-edit = Editar el tema…
zebra-own-choice = { $version ->
        [1] { $name }
       *[other] { $name } ({ $version })
    }
zebra-own-start = Un tema da a un acertijo su escenario, sus elementos y sus frases. El tuyo se guarda con el proyecto y sirve para cualquiera de sus acertijos.
zebra-own-model = Tema incluido
zebra-own-copy = Partir de una copia
zebra-own-from-riddle = Partir de las categorías de este acertijo
zebra-own-new-name = Mi tema
zebra-own-open = Abrir un archivo de tema…
zebra-own-save = Guardar como archivo…
zebra-own-saved = Guardado como { $name }.
zebra-own-done = Listo
zebra-own-cancel = Cancelar
zebra-own-name = Nombre del tema
zebra-own-language = Idioma que se edita
zebra-own-help = Lo que va entre [corchetes] se rellena en cada pista. Basta con terminar los idiomas que uses.
zebra-own-parts = Partes del tema
zebra-own-scene = Escenario
zebra-own-order = Orden
zebra-own-order-help = Cada frase sigue al nombre de alguien. Empieza por el verbo, en presente.
zebra-own-places = Orden de los lugares
zebra-own-places-help = Estas frases siguen a un elemento que es un lugar, como «la casa roja».
zebra-own-no-places = Hablar solo de personas: quitar estas frases
zebra-own-to-do = { $count } por hacer
zebra-own-add-category = Añadir una categoría…
zebra-own-add-item = Añadir un elemento…
zebra-own-people = Son las personas
zebra-own-item = Elemento
zebra-own-item-phrase = En una frase, si cambia
zebra-own-phrase-of = «{ $name }» en una frase
zebra-own-positions = Las posiciones, tal como se nombran en las frases
zebra-own-position-name = Posición { $number }
zebra-own-axis = Qué miden las posiciones
zebra-own-axis-help = Por ejemplo, «año» o «precio». Si además las posiciones son números, precios u horas a intervalos iguales, las pistas hablan de cantidades.
zebra-own-optional = Opcional
zebra-own-insert = Insertar: { $slot }
zebra-own-preview = Vista previa
zebra-form-alias = alias
zebra-form-aliases = Otros nombres
zebra-form-aliases-of = Otros nombres de «{ $item }»
zebra-form-aliases-help = Las pistas también pueden llamar así a un elemento. Separa los nombres con una barra.

## Sus fallos

zebra-own-absent = Este acertijo no tiene tema propio. Crea o elige uno en Elementos.
zebra-own-not-given = Estos ajustes piden un tema propio, pero no incluyen ninguno.
zebra-own-fault = La frase «{ $phrase }» del tema { $fault }.
zebra-own-category-fault = La frase «{ $phrase }» de «{ $category }» { $fault }.
zebra-own-field-fault = Esta frase { $fault }.
zebra-own-position = El tema necesita un nombre para la posición { $number }, distinto de los demás.
zebra-own-few-categories = El acertijo necesita { $wanted } categorías y el tema solo tiene { $count }.
zebra-own-few-items = El acertijo necesita { $positions } elementos por categoría y «{ $name }» solo tiene { $count } en el tema.
zebra-phrase-missing = está sin escribir
zebra-phrase-lacks = debe incluir [{ $slot }]
zebra-phrase-stray = tiene un hueco, «{ $slot }», que nada rellena
zebra-phrase-opposite = dice lo mismo que su contraria

## Sus frases

zebra-phrase-intro = Introducción
zebra-phrase-heading = Título de columna
zebra-phrase-occupant = Quien ocupa una posición
zebra-phrase-where = Pregunta por una posición
zebra-phrase-unit-one = Una distancia de uno
zebra-phrase-unit-other = Una distancia mayor
zebra-phrase-at = En una posición
zebra-phrase-adjacent = Al lado
zebra-phrase-immediately-left = Justo antes
zebra-phrase-immediately-right = Justo después
zebra-phrase-before = En algún lugar antes
zebra-phrase-after = En algún lugar después
zebra-phrase-distance = A cierta distancia
zebra-phrase-offset-left = Cierta distancia antes
zebra-phrase-offset-right = Cierta distancia después
zebra-phrase-between = Entre
zebra-phrase-at-end = En un extremo
zebra-phrase-odd = En posición impar
zebra-phrase-even = En posición par
zebra-phrase-denied = { $name }, en negativo
zebra-phrase-of-place = { $name } (de un lugar)
zebra-phrase-subject = Quien tiene el elemento
zebra-phrase-yes = Tener el elemento
zebra-phrase-no = No tener el elemento
zebra-phrase-place = El elemento como lugar
zebra-phrase-unlisted = Un elemento fuera de la lista, en una frase

## Los huecos de una frase

zebra-slot-a = persona
zebra-slot-b = otra persona
zebra-slot-c = tercera persona
zebra-slot-amount = distancia
zebra-slot-gap = separación
zebra-slot-position = posición
zebra-slot-positions = posiciones
zebra-slot-number = número
zebra-slot-count = cuántos
zebra-slot-first = primera
zebra-slot-last = última
zebra-slot-all = todas
zebra-slot-axis = medida
zebra-slot-phrase = elemento
zebra-slot-name = nombre
zebra-slot-category = categoría
