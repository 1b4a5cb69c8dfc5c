math-rung-one-unknown = Una incógnita
math-rung-one-equation = Una ecuación
math-rung-crossing = Cruce
math-rung-pencil-marks = Anotaciones
math-rung-what-if = Suposición

math-technique-check = Comprobación
math-technique-one-unknown = Una incógnita
math-technique-bounds = Cotas
math-technique-factors = Factores
math-technique-tiles = Fichas
math-technique-last-value = Último valor
math-technique-crossing = Cruce
math-technique-only-place = Único sitio
math-technique-pencil-marks = Anotaciones
math-technique-what-if = Suposición

math-signal-tier = Peldaño más alto
math-signal-depth = Profundidad de la cadena
math-signal-stalls = Atascos
math-signal-openings = Jugadas iniciales
math-signal-equations = Ecuaciones
math-signal-holes = Huecos
math-signal-crossings = Huecos en cruces
math-signal-clusters = Grupos de huecos enlazados
math-signal-largest-cluster = Grupo más grande
math-signal-loops = Anillos de huecos

## Steps. $left is how many values the hole is left with: none, single or several.

math-list-and = { $rest } { $vowel ->
        [i] e
       *[other] y
    } { $last }
math-list-or = { $rest } { $vowel ->
        [o] u
       *[other] o
    } { $last }
math-many-values = uno de { $count } valores

math-step-false = { $equation } no se cumple.
math-step-wrong-bank = Las fichas no pueden llenar los huecos: tiene que haber una por hueco, y todas dentro del rango.
math-step-one-unknown = { $left ->
        [none] Ningún entero de { $min } a { $max } cumple { $equation }.
       *[single] { $equation }, así que { $cell } es { $values }.
    }
math-step-no-tile = { $equation } exige que { $cell } sea { $values }, pero no queda esa ficha.
math-step-bounds = { $left ->
        [none] Con valores de { $min } a { $max }, no hay forma de alcanzar { $equation }.
       *[single] Con valores de { $min } a { $max }, solo se alcanza { $equation } si { $cell } es { $values }.
    }
math-step-factors = { $left ->
        [none] No hay enteros de { $min } a { $max } que cumplan { $equation }.
       *[single] Con enteros de { $min } a { $max }, { $equation } solo se cumple si { $cell } es { $values }.
    }
math-step-tiles = { $left ->
        [none] Con las fichas que quedan no se puede cumplir { $equation }.
       *[single] Con las fichas que quedan, { $equation } solo se cumple si { $cell } es { $values }.
    }
math-step-last-tile = En el banco ya solo queda el { $values }, así que va en { $cell }.
math-step-last-value = El rango solo contiene el { $values }, así que va en { $cell }.
math-step-crossing = Según { $equation }, { $cell } es { $first }; según { $other }, es { $second }. { $left ->
        [none] Ningún valor sirve para las dos.
       *[single] Solo el { $values } sirve para las dos.
    }
math-step-only-place = { $copies ->
        [one] La ficha { $values } tiene que ir en algún sitio, y solo encaja en { $cell }.
       *[other] Hay { $copies } fichas con el { $values } y otros tantos huecos en los que encajan. { $cell } es uno de ellos.
    }
math-step-pencil-marks = { $basis ->
        [marks] Con lo anotado en { $marked }
        [tiles] Con las fichas que quedan
       *[range] Con valores de { $min } a { $max }
    }, { $count ->
        [0] { $left ->
            [none] no hay ningún valor para { $cell }.
           *[other] { $cell } solo puede ser { $values }.
        }
       *[other] { $left ->
            [none] ningún valor de { $cell } cumple { $equations }.
            [single] { $cell } tiene que ser { $values } para cumplir { $equations }.
           *[several] { $cell } tiene que ser { $values } para cumplir { $equations }. Anótalos.
        }
    }
math-step-what-if = Supón que { $cell } es { $tried }: al seguir por ahí se llega a una contradicción. { $left ->
        [none] Y no puede ser otra cosa.
       *[other] Por tanto, { $cell } es { $values }.
    }
