## Señales

zebra-signal-steps = Pasos
zebra-signal-direct = Deducciones directas
zebra-signal-depth = Profundidad de la cadena
zebra-signal-openness = Posiciones abiertas (% de la resolución)
zebra-signal-moves = Jugadas por paso
zebra-signal-stalls = Atascos
zebra-signal-advanced = Pasos avanzados
zebra-signal-alternatives = Pistas con alternativas (%)
zebra-signal-branches = Ramificaciones del contador

## Generación

zebra-setting = { $level }, { $positions }×{ $categories }
zebra-setting-with-mix = { $level }, { $positions }×{ $categories }, mezcla { $mix }

stage-zebra-clues = Pistas suficientes
stage-zebra-clues-advice = En la mayoría, las relaciones de esta mezcla no bastaban para llegar a la solución con un número razonable de pistas y las técnicas de este nivel.
stage-zebra-footholds = Apoyos
stage-zebra-footholds-advice = En la mayoría no cabían tantos apoyos con este tamaño y este nivel.

zebra-refuse-too-small = Con tan pocos elementos se prueban todas las posibilidades en un momento, así que el acertijo no puede ser de nivel { $level }.
zebra-refuse-no-relation = La mezcla no tiene ninguna relación que pueda usarse con este tamaño.
zebra-refuse-mirror = Ninguna relación de esta mezcla distingue la izquierda de la derecha, así que el reflejo de una solución sería una segunda solución. Añade una que sí lo haga, como «at», «immediately-left» o «before».
zebra-refuse-positions-alike = Las relaciones de esta mezcla no distinguen todas las posiciones, así que siempre podrían intercambiarse dos. Añade otra, como «at» o «adjacent».
zebra-refuse-two-positions = Con dos posiciones, una pista de orden da los lugares directamente, así que el acertijo no puede ser de nivel { $level }.
zebra-refuse-usual-mix = Con este tamaño, la mezcla habitual de relaciones solo da acertijos fáciles. Para el nivel { $level }, prueba una mezcla propia en la que predominen «any» y «one».
zebra-refuse-alternatives = Con esta mezcla, un tercio o más de las pistas serían «any» u «one», y un acertijo con tantas alternativas nunca es de nivel { $level }.
zebra-refuse-no-links = Ninguna relación de esta mezcla vincula un elemento con otro. Un acertijo así se resuelve solo por descarte, de modo que no puede ser de nivel { $level }.
zebra-refuse-no-comparison = Un acertijo de nivel { $level } necesita pistas que comparen posiciones u ofrezcan alternativas, como «adjacent», «before» u «one», y esta mezcla no tiene ninguna.
zebra-refuse-no-gap = Un acertijo de nivel { $level } necesita pistas que comparen las posiciones de dos elementos, como «adjacent» o «before», y esta mezcla no tiene ninguna.
