difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Experto

error-unexpected = Gridwright ha tenido un fallo interno: { $detail }
error-attachment-missing = Falta un archivo que usan estos ajustes (huella { $hash }).
error-no-logic = { $kind }: este tipo de pasatiempo no se resuelve por deducción, así que no tiene recuento ni pasos.
error-engine-hung = Un motor ha dejado de responder. Tu trabajo está intacto.
error-engine-stopped = Un motor se ha detenido de forma inesperada. Tu trabajo está intacto.

## Stages of generation, and the gates among them

stage-rules = Reglas
stage-rules-advice = La mayoría incumplía las reglas del pasatiempo.
stage-count = Solución única
stage-count-advice = La mayoría no tenía exactamente una solución.
stage-deduce = Deducible
stage-deduce-advice = La mayoría no se podía resolver por deducción.
stage-grade = Nivel
stage-grade-advice = La mayoría salió de otro nivel.
stage-round-trip = Ida y vuelta
stage-round-trip-advice = La mayoría cambiaba al guardarla y volver a leerla.

gate-no-solution = No tiene solución.
gate-several-solutions = Tiene más de una solución.
gate-count-unknown = El contador agotó su presupuesto antes de demostrar que hay una sola solución.
gate-other-solution = Su única solución no es la prevista.
gate-not-deducible = Tiene una sola solución, pero ninguna cadena de técnicas conocidas llega a ella.
gate-proofs-disagree = La deducción y el contador llegan a soluciones distintas.
gate-round-trip = Cambia al guardarlo y volver a leerlo.

generation-exhausted = Ninguno de los { $attempts } intentos dio un pasatiempo con estos ajustes. { $advice }
generation-nearest = El ajuste más cercano que funciona: { $setting }.

## Verdicts

verdict-none = Sin solución
verdict-unique = Solución única
verdict-several = { $count } soluciones
verdict-at-least = Al menos { $count } { $count ->
        [one] solución
       *[other] soluciones
    }
review-unknown = Un recuento agotó su presupuesto, así que esta revisión puede estar incompleta.
verdict-unknown = Recuento desconocido
verdict-no-guessing = sin conjeturas
verdict-guessing = requiere una suposición
verdict-stalled = la deducción se atasca
verdict-contradiction = contradicción
verdict-ready = Supera todos los controles
verdict-unfinished = Sin terminar
verdict-problems = { $count } { $count ->
        [one] error
       *[other] errores
    }
