zebra-review-clue = Pista { $number }: { $sentence }
zebra-review-conflict = Estas no pueden cumplirse a la vez, aunque sin cualquiera de ellas las demás sí:
zebra-review-repair = Arreglo { $number }, añade:
zebra-review-redundant = Cada una de estas sobra, aunque quizá no todas a la vez:
zebra-review-nothing = No hay nada que arreglar ni que sobre.

zebra-offer-add = Añadir: { $sentence }
zebra-offer-reveal = Revelar: { $sentence }
zebra-offer-remove = Quitar: { $sentence }
zebra-offer-replace = Cambiar «{ $old }» por «{ $sentence }»

zebra-worth-required = Necesaria: { $count } soluciones sin ella.
zebra-worth-required-many = Necesaria: al menos { $count } soluciones sin ella.
zebra-worth-foothold = Un apoyo: sin ella no hay más soluciones, pero cuesta más.
zebra-worth-noise = Ruido: sin ella no hay más soluciones ni cuesta más.
zebra-worth-duplicate = Dice casi lo mismo que la pista { $number }: sin ella no hay más soluciones.
zebra-worth-unknown = El contador agotó su presupuesto.
zebra-worth-false = Es falsa en la solución prevista.
zebra-worth-conflict = Forma parte del conflicto.

zebra-strip = La pista seleccionada
zebra-strip-clue = Pista { $number }.
zebra-strip-note = Nota
zebra-strip-lock = Proteger esta pista de los cambios sugeridos
zebra-strip-legend = Junto a cada pista: las soluciones que habría sin ella, o ↑ apoyo, – ruido, ≈ casi repetida, × conflicto, ≠ falsa.

zebra-certain = Seguras en todas: { $count } de { $total } casillas
zebra-certain-open = ?
zebra-intended-false = { $count ->
        [one] La pista { $clues } es falsa
       *[other] Las pistas { $clues } son falsas
    } en la solución prevista.
zebra-intended-forget = Olvidar esa solución
zebra-intended-adopt = Hacer de esta la solución prevista
zebra-intended-help = Los arreglos conservan la solución prevista, y se marcan las pistas que son falsas en ella.
