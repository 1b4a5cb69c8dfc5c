zebra-reader-long = Es demasiado larga o enrevesada. Divídela en frases más cortas.
zebra-reader-which = «{ $text }» puede ser más de un elemento.
zebra-reader-ambiguous = Se puede leer de más de una manera.
zebra-reader-word = «{ $text }» puede cambiar su sentido de un modo que no se puede leer con certeza.
zebra-reader-no-item = No nombra ninguno de los elementos.
zebra-reader-one-item = Solo se ha reconocido «{ $text }». Quizá otro elemento necesite un alias.
zebra-reader-shape = No queda claro qué relación hay entre sus elementos.
zebra-reader-no-categories = Empieza con una línea por categoría, como «color: rojo, verde, azul».
zebra-reader-unread = No se ha entendido: «{ $text }» { $reason }
zebra-reader-skipped = No es una pista y se ha omitido: «{ $text }»

zebra-paste = Pegar acertijo
zebra-paste-text = El texto del acertijo
zebra-paste-help = Pégalo en español o en inglés: una línea por categoría y después una pista por línea. Sin categorías, las pistas se añaden a este acertijo.
zebra-paste-example =
    nacionalidad: inglés/británico, danés, sueco
    mascota: gato, perro, pez

    1. El sueco tiene un perro.
    2. El inglés vive junto al dueño del gato.
    ¿Quién tiene el pez?
zebra-paste-readings = Cómo se ha leído cada frase
zebra-paste-empty = Aquí aparecerá cada frase, junto a la pista que se ha leído en ella.
zebra-paste-summary = Leídas: { $read } · { $doubted ->
        [0] { "" }
       *[other] por confirmar: { $doubted } ·{ " " }
    }{ $flagged ->
        [0] ninguna sin leer
       *[other] sin leer: { $flagged } (sin resolver, quedan como comentarios)
    }
zebra-paste-replace = Sustituir este acertijo
zebra-paste-add = Añadir a este acertijo
zebra-paste-question = Pregunta final
zebra-paste-comment = Se guarda como comentario
zebra-paste-doubt = El sentido puede depender de «{ $words }». Confirma esta lectura, ahora o antes de publicar.
zebra-paste-confirm = Confirmar o cambiar
zebra-paste-word = Palabra
zebra-paste-means = significa
zebra-paste-item = Elemento
zebra-paste-alias = Añadir alias
zebra-paste-build = Componer la pista
zebra-paste-leave = Dejarla fuera
zebra-paste-reset = Volver a leerla

zebra-wording = Revisión del enunciado
zebra-wording-phrase = Pista { $number }: «{ $text }» tiene dos lecturas
zebra-wording-somewhere = En algún lugar
zebra-wording-directly = Justo al lado
zebra-wording-exclusive = Solo una
zebra-wording-inclusive = Una o ambas
zebra-wording-current = ahora
zebra-wording-counting = Contando…

stage-wording = Frases fieles a su lógica
stage-wording-advice = La mayoría tenía una frase que no dice lo mismo que su lógica.
zebra-sentence-differs = La frase «{ $text }» { $same ->
        [yes] no dice lo mismo que su lógica: «{ $logic }»
       *[no] se entiende como «{ $meaning }» Su lógica dice «{ $logic }»
    }
zebra-sentence-doubtful = La frase «{ $text }» se entiende como «{ $meaning }» si se pasa por alto «{ $words }». Su lógica dice «{ $logic }»
zebra-sentence-unsure = En «{ $text }», el sentido puede depender de «{ $words }». Su lógica dice «{ $logic }»
zebra-sentence-gone = La frase «{ $text }» nombra «{ $word }», que no es un elemento. Su lógica trata de «{ $item }» y dice «{ $logic }»
zebra-sentence-unread = La frase «{ $text }» no se puede comprobar. { $reason } Su lógica dice «{ $logic }»
zebra-sentence-lapsed = { $reason } Su confirmación es de otra frase, lógica o escala.
zebra-sentence-fault = Pista { $number }: { $reason }
zebra-sentence-way-out = { $reason } Corrígela, o confírmala en el editor o con «gridwright confirm».
zebra-sentence-others = { $reason } Revisa también { $count ->
        [one] la pista
       *[other] las pistas
    } { $numbers }.
zebra-sentence-verdict = { $count ->
        [one] 1 frase por revisar
       *[other] { $count } frases por revisar
    }
zebra-sentence-of = La frase de la pista { $number }
zebra-sentence-adopt = Usar el sentido de la frase
zebra-sentence-drop = Quitar la frase
zebra-sentence-confirm = Confirmar la frase
