math-name = Crucigrama matemático
math-summary = Rellena los huecos para que se cumplan todas las ecuaciones, horizontales y verticales.

math-rule-range = En cada hueco va un número entero de { $min } a { $max }.
math-rule-precedence = Resuelve × y ÷ antes que + y −.
math-rule-left-to-right = Opera de izquierda a derecha, y de arriba abajo, sean cuales sean los signos.
math-rule-bank = Usa cada ficha una vez: { $tiles }.

math-run-across = { $cell } horizontal
math-run-down = { $cell } vertical
