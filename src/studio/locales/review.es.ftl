## Diagnoses and the edits on offer

offers-searching = Buscando…
offer-apply = Aplicar este cambio
repairs = Arreglos
repairs-none = No se ha encontrado ningún arreglo pequeño.
conflict = El conflicto
conflict-summary = { $count ->
        [0] No falla ninguna parte en concreto: las propias reglas del pasatiempo no dejan solución.
        [one] Esta no puede cumplirse ni por sí sola.
       *[other] Estas { $count } no pueden cumplirse a la vez. Sin cualquiera de ellas, las demás sí.
    }
conflict-steps = { $count } { $count ->
        [one] paso
       *[other] pasos
    } hasta la contradicción

grade-hardest = La técnica más difícil es «{ $technique }», necesaria en { $count ->
        [one] el paso
       *[other] los pasos
    }
adjust-harder = Más difícil
adjust-easier = Más fácil
adjust-harder-none = Ningún cambio pequeño lo hace más difícil sin tocar su solución ni lo bloqueado.
adjust-easier-none = Ningún cambio pequeño lo hace más fácil sin tocar su solución ni lo bloqueado.
reach-easy = Pasar a Fácil
reach-normal = Pasar a Normal
reach-hard = Pasar a Difícil
reach-expert = Pasar a Experto
reach-none = No se ha encontrado una serie de cambios que llegue a { $level } sin tocar la solución ni lo bloqueado.
reach-done = Ahora es { $level }, tras { $count } { $count ->
        [one] cambio
       *[other] cambios
    }. Se deshace de una sola vez.

## Status, notes and snapshots

versions = Estado, notas e instantáneas
status = Estado
status-draft = Borrador
status-in-review = En revisión
status-approved = Aprobado
status-lapsed = Estaba como «{ $status }», pero el pasatiempo ha cambiado desde entonces.
note = Notas
note-present = Tiene notas
snapshots = Instantáneas
snapshot-take = Ponle nombre a esta versión…
snapshot-restore = Volver a «{ $name }»
snapshot-compare = Comparar
snapshot-compare-with = Comparar con «{ $name }»
snapshot-comparison = Comparar dos versiones
snapshot-now = Ahora
snapshot-first = Primera versión (línea discontinua)
snapshot-second = Segunda versión (línea continua)
snapshot-only-in = Solo en «{ $name }»
snapshot-nothing = Nada.

## The tuning lab

design-mode = Vista
design-mode-edit = Edición
design-mode-lab = Ensayo
lab = Laboratorio de ajustes
lab-intro = Mira qué da un ajuste con muchas semillas, y no solo con una. Ensáyalo como A, cambia algo en Ajustes y ensaya eso como B. Al pulsar una barra se abre uno de sus pasatiempos.
lab-seeds = Semillas
lab-slot-a = Ensayo A
lab-slot-b = Ensayo B
lab-empty-a = Ensaya los ajustes actuales en segundo plano.
lab-empty-b = Un segundo ajuste, con las mismas semillas.
lab-run = Ensayar
lab-stop = Detener
lab-open = Abrir un pasatiempo de esta barra
lab-made = { $made } de { $seeds } creados
lab-summary = { $made } · p50 { NUMBER($p50, maximumFractionDigits: 0) } ms · p99 { NUMBER($p99, maximumFractionDigits: 0) } ms
lab-grades = Niveles
lab-score = Puntuación
lab-depth = Profundidad de la cadena
lab-stalls = Atascos
lab-time = Tiempo, en ms
lab-mix = Mezcla obtenida, en %
