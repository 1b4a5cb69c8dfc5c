## Técnicas

zebra-technique-given = Leer una pista
zebra-technique-last-option = Última opción
zebra-technique-anchor = Punto de apoyo
zebra-technique-either-or = Una u otra
zebra-technique-carry-over = Traslado
zebra-technique-narrowing = Acotación
zebra-technique-subset = Pareja o trío
zebra-technique-either-way = En cualquier caso
zebra-technique-cross-elimination = Eliminación cruzada
zebra-technique-overlap = Solapamiento
zebra-technique-linked-clues = Pistas enlazadas
zebra-technique-what-if = Suposición
zebra-technique-nested-what-if = Suposiciones anidadas

## Las marcas, en palabras. $sound es el sonido inicial de la última palabra: i, o u other.

zebra-say-and = { $first } { $sound ->
        [i] e
       *[other] y
    } { $last }
zebra-say-or = { $first } { $sound ->
        [o] u
       *[other] o
    } { $last }
zebra-say-nor = { $first } ni { $last }
zebra-say-position = la posición { $position }
zebra-say-item-of = { $item } ({ $category })
zebra-say-is-at = { $a } está en la posición { $positions }
zebra-say-not-at = { $a } no está en la posición { $positions }
zebra-say-only-at = { $a } solo puede estar en la posición { $positions }
zebra-say-is-with = { $a } va con { $others }
zebra-say-not-with = { $a } no va con { $others }
zebra-say-only-with = { $a } solo puede ir con { $others }

## Pasos. $grounds cuenta las marcas de $because, y $count las pistas de $clues.

zebra-step-given = Por la pista { $clues }, { $effects }.
zebra-step-last-option = Todo lo demás está descartado para { $subject }, así que { $effects }.
zebra-step-anchor = { $grounds ->
        [0] Por la pista { $clues }, { $effects }.
       *[other] Como { $because }, la pista { $clues } implica que { $effects }.
    }
zebra-step-narrowing = { zebra-step-anchor }
zebra-step-either-or = { $grounds ->
        [0] Por la pista { $clues }, { $effects }.
       *[other] Como { $because }, la pista { $clues } solo puede cumplirse de una manera: { $effects }.
    }
zebra-step-join = Los emparejamientos ya hechos unen { $group }.
zebra-step-share = Como { $group } van a la par, lo que se descarta para un elemento se descarta para { $size ->
        [2] ambos
       *[other] todos
    }: { $outsiders }.
zebra-step-share-too = Lo que se descarta para un elemento se descarta para todos: { $outsiders }.
zebra-step-compare = Como { $group } van juntos, compara sus marcas: lo que se descarta para uno se descarta para el resto.
zebra-step-subset = Por fuerza, { $members } se reparten { $options }, así que { $effects }.
zebra-step-either-way = { $grounds ->
        [0] Se cumpla como se cumpla la pista { $clues }, { $effects }.
       *[other] Sabemos que { $because }. Así que, se cumpla como se cumpla la pista { $clues }, { $effects }.
    }
zebra-step-cross-elimination = Sabemos que { $because }. No les queda ninguna opción en común, así que { $effects }.
zebra-step-overlap = { $grounds ->
        [0] Estén donde estén los dos elementos de la pista { $clues }, uno de ellos ocupa { $place }, así que { $effects }.
       *[other] Sabemos que { $because }. Estén donde estén los dos elementos de la pista { $clues }, uno de ellos ocupa { $place }, así que { $effects }.
    }
zebra-step-linked-clues = { $grounds ->
        [0] { "" }
       *[other] Sabemos que { $because }.{ " " }
    }{ $count ->
        [1] Juntas, las partes de la pista { $clues }
       *[other] Juntas, las pistas { $clues }
    } implican que { $effects }.
zebra-step-what-if = Supongamos que { $assumed }. { $links ->
        [0] { "" }
       *[other] Entonces { $chain }.{ " " }
    }{ $outcome } Por tanto, { $effects }.
zebra-step-consequence = { $effects }{ $count ->
        [0] { "" }
        [1] { " " }(pista { $clues })
       *[other] { " " }(pistas { $clues })
    }
zebra-step-outcome = { $count ->
        [0] Eso no encaja con las demás marcas.
        [1] Eso incumple la pista { $clues }.
       *[other] Eso incumple las pistas { $clues }.
    }
zebra-step-nested-what-if = Supongamos que { $assumed }. Todos los casos que se abren acaban en contradicción, así que { $effects }.
zebra-step-clue-fails = { $grounds ->
        [0] Contradicción:
       *[other] Contradicción: { $because }, así que
    } { $count ->
        [1] la pista { $clues } no puede cumplirse.
       *[other] las pistas { $clues } no pueden cumplirse a la vez.
    }
zebra-step-impasse = Contradicción: resulta que { $because }, y eso es imposible.
