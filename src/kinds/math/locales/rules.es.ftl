## Problems

math-grid-empty = El tablero no tiene casillas.
math-grid-too-large = El tablero es de { $rows }×{ $columns } y el límite es { $limit }×{ $limit }.
math-grid-ragged = La fila { $row } tiene { $length } { $length ->
        [one] casilla
       *[other] casillas
    }, pero la primera tiene { $columns }.
math-cell-unknown = «{ $text }» no es una casilla. Una casilla es un número entero, ? (un hueco), + - * / = o # (un bloque).
math-value-too-large = { $value } se aleja demasiado de cero: el límite es { $limit }.
math-range-reversed = El rango empieza en { $min }, que es mayor que su final, { $max }.
math-bank-too-large = El banco tiene demasiadas fichas: el límite es { $limit }.
math-bank-count = El banco tiene { $tiles } { $tiles ->
        [one] ficha
       *[other] fichas
    } para { $holes } { $holes ->
        [one] hueco
       *[other] huecos
    }, así que no hay solución.
math-bank-differs = Las fichas del banco no son los valores que hay bajo los huecos.
math-tile-out-of-range = La ficha { $value } queda fuera del rango, de { $min } a { $max }, así que no hay solución.
math-hole-out-of-range = El valor que hay bajo { $cell } es { $value }, fuera del rango, de { $min } a { $max }.
math-no-equation = El tablero no tiene ninguna ecuación.
math-cells-stray = { $count ->
        [one] { $cell } no forma parte de ninguna ecuación.
       *[other] Hay { $count } casillas fuera de toda ecuación; la primera es { $cell }.
    } Una ecuación ocupa cinco o más casillas en línea.
math-equation-malformed = { $run }, «{ $text }», no es una ecuación: { $fault }.
math-expected-number = en { $cell } debe ir un número o un hueco
math-expected-operator = en { $cell } debe ir +, −, × o ÷
math-expected-equals = en { $cell } debe ir un signo igual, seguido del resultado
math-expected-result = falta el resultado después de { $cell }
math-expected-end = debe terminar antes de { $cell }
math-equation-false = { $run }, { $text }, es falsa: el lado izquierdo da { $value }.
math-equation-inexact = { $run }, { $text }, es falsa: tiene una división inexacta o entre cero.

## The text form

math-text-unknown = «{ $text }» no es una casilla. Escribe un número entero, ? o [7] para un hueco, + − × ÷ =, o un punto para un bloque.
math-text-too-large = Un tablero tiene como máximo { $limit } filas y { $limit } columnas.
math-text-repeated = «{ $name }» ya se ha indicado más arriba.
math-text-bad-range = Escribe el rango con dos números enteros, como «rango: 1..20».
math-text-bad-evaluation = La evaluación es «precedencia» o «de izquierda a derecha».
math-text-bad-bank = El banco es «sí», «no» o una lista de fichas, como «banco: 2 3 3 8».

## Samples

math-sample-first-steps = Primeros pasos
math-sample-first-steps-summary = Un tablero pequeño en el que cada valor abre la ecuación que lo cruza.
math-sample-criss-cross = Entramado con fichas
math-sample-criss-cross-summary = Ecuaciones cortas y un banco de números. En los atascos deciden las fichas que quedan.
math-sample-ring = El anillo
math-sample-ring-summary = Tiene una sola solución, pero ninguna ecuación empieza con una sola incógnita. Hacen falta anotaciones y una suposición.
