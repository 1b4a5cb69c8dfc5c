## Tipos de pista

zebra-relation-same = La misma persona
zebra-relation-different = Otra persona
zebra-relation-at = En posición
zebra-relation-not-at = No en posición
zebra-relation-adjacent = Al lado de
zebra-relation-not-adjacent = No al lado de
zebra-relation-immediately-left = Justo a la izq.
zebra-relation-before = Más a la izq.
zebra-relation-distance = Distancia exacta
zebra-relation-offset = Pasos a un lado
zebra-relation-between = Entre
zebra-relation-at-end = En un extremo
zebra-relation-parity = Par o impar
zebra-relation-all = Todas
zebra-relation-any = Al menos una
zebra-relation-one = Exactamente una
zebra-relation-not = Negación

## Temas y ejemplos

zebra-theme-street = Calle de vecinos
zebra-theme-show = Concurso de talentos
zebra-theme-space = Misiones espaciales
zebra-theme-market = Mercadillo
zebra-theme-station = Estación de tren
zebra-theme-tower = Torre de magos
zebra-theme-manor = Misterio en la mansión
zebra-theme-reef = Arrecife de coral

zebra-sample-zebra-1962 = El acertijo de la cebra
zebra-sample-zebra-1962-summary = El clásico de 1962: cinco casas y catorce pistas. ¿Quién tiene la cebra?
zebra-sample-fish = El acertijo del pez
zebra-sample-fish-summary = El que llaman «de Einstein». De un solo matiz depende que tenga una solución o siete.
zebra-sample-fish-loose = El pez, mal redactado
zebra-sample-fish-loose-summary = La casa verde solo está «a la izquierda» de la blanca. Mira sus siete soluciones y repáralo.
zebra-sample-first-riddle = Un primer acertijo
zebra-sample-first-riddle-summary = Tres amigos y cuatro pistas, con comentarios que explican la notación.
zebra-sample-launch-years = Años de despegue
zebra-sample-launch-years-summary = Cuatro misiones espaciales sobre un eje de años, con una pista de «o bien».

## Fallos de un acertijo

zebra-no-categories = Empieza por una categoría, como «mascota: gato, perro, zorro».
zebra-category-count = Un acertijo tiene como máximo { $limit } categorías.
zebra-position-count = Una categoría tiene de { $min } a { $max } elementos, separados por comas.
zebra-name-empty = Un nombre no puede estar vacío.
zebra-name-long = Un nombre tiene como máximo { $limit } caracteres.
zebra-category-colon = El nombre de una categoría no puede llevar dos puntos, y «{ $name }» los lleva.
zebra-category-twice = Ya hay una categoría llamada «{ $name }».
zebra-item-count = «{ $name }» tiene { $count } { $count ->
        [one] elemento
       *[other] elementos
    }, pero necesita { $positions }: uno por posición.
zebra-item-twice = «{ $item }» ya está en «{ $name }».
zebra-alias-orphan = «{ $name }» no tiene ningún elemento «{ $item }» para estos alias.
zebra-clue-count = Un acertijo tiene como máximo { $limit } pistas.
zebra-clue-deep = Una pista admite como máximo { $limit } niveles de anidamiento.
zebra-clue-large = Una pista puede unir como máximo { $limit } afirmaciones.
zebra-position-range = No existe la posición { $position }. Las posiciones van de 1 a { $positions }.
zebra-label-twice = Ya hay otra pista con la etiqueta «{ $label }».
zebra-entity-unknown = En este acertijo no existe «{ $name }». Escribe una categoría, dos puntos y uno de sus elementos.
zebra-item-misspelt = En este acertijo no existe «{ $name }». ¿Querías decir «{ $suggestion }»?
zebra-unknown-theme = No existe el tema «{ $name }». Los temas son: { $themes }.

## Fallos de la notación

zebra-item-unknown = Ninguna categoría tiene el elemento «{ $name }».
zebra-category-unknown = No existe la categoría «{ $name }».
zebra-label-unknown = En el eje no existe «{ $name }». Sus valores son: { $choices }.
zebra-item-ambiguous = «{ $name }» puede ser más de un elemento. Escribe uno de estos: { $choices }.
zebra-item-elsewhere = En esa categoría no está «{ $name }». ¿Querías decir { $choices }?
zebra-relation-misspelt = «{ $name }» no es una relación. ¿Querías decir «{ $suggestion }»?
zebra-expected-item = Aquí falta un elemento.
zebra-expected-category = Aquí falta el nombre de una categoría.
zebra-expected-position = Aquí falta una posición: su número o un valor del eje.
zebra-expected-relation = Aquí falta una relación, como «=», «en», «junto a» o «justo a la izquierda de».
zebra-expected-number = Aquí falta un número de posiciones.
zebra-expected-direction = Después del número, escribe «de», «a la izquierda de» o «a la derecha de».
zebra-expected-and = A «entre» le faltan «y» y un segundo elemento.
zebra-expected-or = A «o bien» le falta la otra opción, como en «o bien rojo en 1 o bien rojo en 3».
zebra-expected-mark = Aquí falta «{ $mark }».
zebra-expected-label = Una etiqueta es un nombre entre corchetes, como [inicio].
zebra-expected-values = { $type ->
        [theme] Indica un tema después de los dos puntos.
        [language] Escribe en o es después de los dos puntos.
       *[other] Escribe los elementos de «{ $name }» después de los dos puntos, separados por comas.
    }
zebra-setting-twice = { $type ->
        [theme] El tema ya está indicado más arriba.
        [language] El idioma ya está indicado más arriba.
       *[axis] Un acertijo solo tiene un eje.
    }
zebra-unknown-language = No existe el idioma «{ $name }». Escribe en o es.
zebra-brackets-needed = Añade paréntesis para indicar qué partes van juntas.
zebra-string-unclosed = Faltan las comillas de cierre.
zebra-unexpected = La afirmación ya está completa antes de «{ $text }». Pon tu propia redacción entre comillas, y los comentarios, después de #.
zebra-two-readings = Esto admite dos lecturas. Se toma como «{ $somewhere }»; escribe eso o «{ $directly }».
