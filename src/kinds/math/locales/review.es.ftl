## The review command

math-review-equation = { $run }: { $text }
math-review-conflict = { $limit ->
        [bank] Con las fichas del banco,
       *[range] Con huecos de { $min } a { $max },
    } { $count ->
        [one] esta ecuación no puede cumplirse:
       *[other] estas ecuaciones no pueden cumplirse a la vez, aunque basta quitar cualquiera para que se cumplan las demás:
    }
math-review-repair = Arreglo { $number }, revela: { $cells }
math-review-redundant = Cada una de estas sobra, aunque quizá no todas a la vez:
math-review-nothing = No se ha encontrado nada que arreglar ni que sobre.

math-review-bank = { $count ->
        [0] El banco, que está vacío
       *[other] El banco: { $tiles }
    }
math-review-range = El rango: huecos de { $min } a { $max }

## Edits on offer

math-offer-reveal = Revelar el { $value } de { $cell }.
math-offer-dig = Cavar el { $value } de { $cell }.
math-offer-rewrite = Cambiar { $old } por { $text } en { $cell }.
math-offer-range = Ampliar el rango: de { $min } a { $max }.
math-offer-bank-on = Activar el banco.
math-offer-bank-off = Desactivar el banco.
math-offer-tiles = { $how ->
        [add] Añadir { $added } al banco.
        [remove] Quitar { $old } del banco.
       *[replace] En el banco, cambiar { $old } por { $added }.
    }
math-offer-precedence = Calcular primero × y ÷.
math-offer-left-to-right = Calcular de izquierda a derecha.
math-offer-adopt = { $count ->
        [one] Cambia el valor que oculta un hueco.
       *[other] Cambian los valores que ocultan { $count } huecos.
    }

## Diagnosis

math-certain = Seguros en todas: { $count } de { $total } { $total ->
        [one] hueco
       *[other] huecos
    }
math-certain-undecided = El contador no ha podido decidir sobre { $count } más.
math-note-certain = Igual en todas las soluciones.
math-note-conflict = En conflicto ({ $equation }).
math-legend-conflict = { $count } { $count ->
        [one] ecuación no puede cumplirse
       *[other] ecuaciones en conflicto
    }

math-worth-givens = Lo que aporta cada dato
math-worth-equations = Lo que aporta cada ecuación
math-worth-given = { $value } en { $cell }
math-worth-figure = { $exact ->
        [yes] { $count }
       *[no] { $count }+
    }
math-worth-without = Si se quita, { $exact ->
        [yes] { $count }
       *[no] al menos { $count }
    } { $count ->
        [one] solución
       *[other] soluciones
    }.
math-role-required = Imprescindible
math-role-required-help = soluciones si se quita
math-role-foothold = Apoyo
math-role-foothold-help = si se quita, única pero más difícil
math-role-noise = Relleno
math-role-noise-help = si se quita, única y no más difícil
math-role-fixed = Fijo
math-role-fixed-help = fuera del rango de los huecos
math-role-unknown = Sin determinar
math-role-unknown-help = el contador agotó su presupuesto
