## The checks of `verify`, beside the gates

stage-puzzle-hash = Huella del pasatiempo
stage-solution = Soluciones
stage-evidence = Pruebas
stage-recipe = Receta

verify-puzzle-hash = Las pruebas son de otro pasatiempo: este se modificó después de examinarlo.
amend-changed = Sus pasatiempos se modificaron después de escribirlo, así que queda como está.
amend-withheld = No se cambió nada, porque «{ $id }» seguiría sin pasar todas las comprobaciones. { $reason }
verify-no-answers = No incluye sus respuestas y no se pueden deducir. Solo se puede comprobar junto con su archivo de soluciones.
verify-solution = La solución guardada no es la única solución del pasatiempo.
verify-answers-changed = Sus soluciones se cambiaron después de examinarlo. Si fue a propósito, borra su «evidence».
verify-grade = Está guardado con el nivel { $stored }, pero su nivel es { $found }.
verify-regraded = Otra versión de las comprobaciones le dio el nivel { $stored }. Hoy su nivel es { $found }.
verify-evidence = Según las pruebas, { $field } es { $stored }, pero en realidad es { $found }.
verify-recipe-kind = La receta es del tipo { $stored }, pero el pasatiempo es del tipo { $found }.
verify-recipe-level = La receta pide el nivel { $stored }, pero el nivel del pasatiempo es { $found }.
verify-recipe-other-puzzle = La receta da otro pasatiempo.
verify-repeat = Es un duplicado de «{ $id }».
stage-id = Identificador
stage-repeat = Duplicado

## Answers

answers-other-format = No es un archivo de soluciones de Gridwright.
answers-other-puzzle = El archivo de soluciones tiene una solución para «{ $id }», pero es de otro pasatiempo. Pertenece a otra versión del paquete.

## Comparing two bundles

compare-changed = Modificado
compare-added = Añadido
compare-removed = Eliminado
compare-part-puzzle = pasatiempo
compare-part-solution = solución
compare-part-title = título
compare-part-grade = nivel
compare-part-evidence = pruebas
compare-part-recipe = receta
compare-column-change = Cambio
compare-column-id = Identificador
compare-column-title = Título
compare-column-parts = Qué cambia
compare-summary = Modificados: { $changed }; añadidos: { $added }; eliminados: { $removed }; sin cambios: { $unchanged }.
compare-reordered = Los pasatiempos comunes están en otro orden.
compare-same-version = Los dos se llaman versión { $version }, aunque son distintos.

## The daily feed

feed-other-format = No es el índice de una serie diaria de Gridwright. Elige otra carpeta para no reemplazarlo.
feed-out-of-order = La fecha { $date } está repetida o fuera de orden.
feed-bad-date = «{ $date }» no es una fecha. Escribe el año, el mes y el día, como en 2028-02-29.
feed-no-such-day = La serie no tiene el día { $date }.
feed-no-such-id = El paquete no tiene ningún pasatiempo con el identificador «{ $id }».
feed-id-taken = «{ $id }» ya es el pasatiempo del { $date }.
feed-no-spare = Ya se han usado todos los pasatiempos del paquete y no queda ninguno para el { $date }. Usa un paquete que tenga alguno nuevo.
feed-shortage = Faltan pasatiempos del nivel { $level }: la curva pide { $needed } y el paquete puede dar { $available }.
feed-unfilled = { $count ->
        [one] Falta 1 pasatiempo
       *[other] Faltan { $count } pasatiempos
    } para cubrir los días pedidos.
feed-borrowed = { $count ->
        [one] 1 día lleva
       *[other] { $count } días llevan
    } en su lugar un pasatiempo del nivel más cercano.
feed-span = { $count ->
        [one] La serie tiene 1 día, el { $first }.
       *[other] La serie tiene { $count } días, del { $first } al { $last }.
    }
feed-kept = { $count ->
        [one] 1 día ya estaba
       *[other] { $count } días ya estaban
    } en la serie. Los días publicados nunca se mueven.
feed-withdrawn = { $count ->
        [one] Hay 1 día retirado.
       *[other] Hay { $count } días retirados.
    }
feed-foreign = { $count ->
        [one] 1 día tiene un pasatiempo que no está en este paquete. Sigue publicado mientras no se retire.
       *[other] { $count } días tienen pasatiempos que no están en este paquete. Siguen publicados mientras no se retiren.
    }
feed-duplicates = { $count ->
        [one] 1 pasatiempo es un duplicado y no recibe ningún día.
       *[other] { $count } pasatiempos son duplicados y no reciben ningún día.
    }
feed-edited = { $count ->
        [one] El pasatiempo del { $first } se sustituye por otra versión con el mismo identificador.
       *[other] Los pasatiempos de { $count } días, desde el { $first }, se sustituyen por otras versiones con los mismos identificadores.
    }
feed-repeated = Estos días tienen el mismo pasatiempo: { $dates }. Reemplaza todos menos uno.
feed-spare = { $count ->
        [one] Sobra 1 pasatiempo
       *[other] Sobran { $count } pasatiempos
    } para sustituciones.

## The self-test

selftest-other-level = Al evaluarlo de nuevo, resulta de un nivel distinto del pedido.
selftest-solved-at-start = La partida está resuelta antes de hacer ninguna jugada.
selftest-no-hint = Las ayudas no dan ningún paso más, aunque el pasatiempo no está resuelto.
selftest-bad-hint = La jugada de una ayuda es un error o no cambia nada.
selftest-endless = Las ayudas no terminan nunca.
selftest-other-game = Una partida guardada se recupera con diferencias.

## Publicar

publish-refused = { $count ->
        [0] No hay ningún pasatiempo que publicar.
        [one] No se escribió nada, porque 1 pasatiempo no supera la verificación.
       *[other] No se escribió nada, porque { $count } pasatiempos no superan la verificación.
    }
publish-no-draft = Solo un libro, unas imágenes o una página web pueden marcarse como borrador.
publish-unknown-keys = Los pasatiempos conservan claves que Gridwright no conoce. Comprueba que ninguna contiene una solución.
publish-answers-elsewhere = { $file }: Las recetas de este paquete están en su archivo de soluciones, al que uno nuevo no podría sustituir. Indica otro archivo.
