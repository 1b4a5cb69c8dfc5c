cancel = Cancelar
close = Cerrar
dismiss = Cerrar
yes = Sí
no = No
number = { NUMBER($value, maximumFractionDigits: 2) }
percent = { NUMBER($value, maximumFractionDigits: 0) } %
checking = Comprobando…
nothing-to-analyse = No hay nada que analizar hasta que se corrijan los errores.
preferences = Apariencia e idioma
resize-panes = Cambiar el tamaño de los paneles
chart-as-table = Mostrar el gráfico como tabla

## The start screen and the project

start-tagline = Diseña pasatiempos con pruebas al instante. Cada cambio recibe su respuesta.
start-recent = Archivos recientes
start-no-recent = Aquí aparecerán los archivos que abras o guardes.
start-blank = Escribir uno
project-untitled = Sin título
project-unsaved = Sin guardar
open-table-no-crossword = Parece una tabla de palabras. Crea o elige un crucigrama de palabras y suelta el archivo sobre él.
open-partly = { $file }: { $count ->
        [one] un pasatiempo no se ha podido leer y se ha omitido.
       *[other] { $count } pasatiempos no se han podido leer y se han omitido. El primero:
    } { $detail }

puzzles = Pasatiempos
puzzle-count = { $count } en total
puzzle-title = Título del pasatiempo
puzzle-add = Añadir un pasatiempo
puzzle-duplicate = Duplicar este pasatiempo
puzzle-delete = Eliminar este pasatiempo
puzzle-named = { $title }
puzzle-copy = { $title } (copia)
verdict = Veredicto
verdict-failed = El análisis ha fallado

## The inspector

inspector = Inspector
tab-problems = Problemas
tab-solutions = Soluciones
tab-grade = Nivel
tab-tune = Ajustes

problems-none = El borrador no tiene errores.
problems-gates = Controles para exportar
gate-verdict-pass = superado
gate-verdict-fail = no superado
gate-verdict-unknown = sin decidir

solutions-none = No hay solución: el pasatiempo se contradice.
solutions-unique = Hay exactamente una solución. La búsqueda completa no ha encontrado otra.
solutions-several = Hay exactamente { $count } soluciones.
solutions-at-least = El recuento se ha detenido en { $count }, así que puede haber más.
solutions-unknown = El contador agotó su presupuesto antes de hallar una solución o de demostrar que no la hay.
solutions-side-by-side = Dos soluciones en paralelo
solution-number = Solución { $number }
solution-previous = Solución anterior
solution-next = Solución siguiente

grade-unsolved = No tiene nivel, porque la deducción no llega a una solución.
grade-unready = No tendrá nivel hasta que supere los controles.
grade-score = Puntuación { $score }
grade-techniques = Técnicas empleadas
grade-show-step = Ir al siguiente paso que la emplea
grade-signals = Indicadores

tune-level = Nivel
difficulty-any = Libre
tune-seed = Semilla
tune-generating = Generando…
tune-follows = Este pasatiempo sigue los ajustes hasta que lo edites.
tune-adds = Este se conserva y se añade uno nuevo.
tune-use-nearest = Usar ese ajuste
tune-rejections = Intentos descartados, por etapa
presets = Ajustes guardados
preset-save = Guardar con un nombre…
preset-delete = Eliminar «{ $name }»

## The trace

trace = Deducción
trace-scrubber = Paso de la deducción
trace-step = El paso seleccionado
trace-position = Paso { $step } de { $total }
trace-first = Ir al principio
trace-last = Ir al final
trace-stalls = { $count } { $count ->
        [one] atasco
       *[other] atascos
    }
trace-chart = Jugadas disponibles en cada paso. Pasos: { $steps }. Atascos: { $stalls }.
trace-tooltip = Paso { $step }: { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }
trace-column-step = Paso
trace-column-technique = Técnica
trace-column-moves = Jugadas disponibles
trace-column-stall = Atasco
trace-column-previous = Versión anterior
trace-start = Aún no se sabe nada. Avanza para seguir el razonamiento de quien lo resuelve.
trace-no-steps = No hay ninguna jugada por la que empezar.
trace-after-stall = tras un atasco
trace-end-solved = resuelto
trace-end-stalled = aquí se atasca
trace-end-contradiction = contradicción
trace-premises = Se apoya en { $count ->
        [one] el paso
       *[other] los pasos
    }

## Export

export = Exportar
export-title = Exportar un paquete
export-checking = Pasando todos los controles…
export-summary = { $ready ->
        [0] Ningún pasatiempo supera todos los controles, así que no hay nada que exportar.
        [one] Un pasatiempo supera todos los controles.
       *[other] { $ready } pasatiempos superan todos los controles.
    } { $ready ->
        [0] { "" }
       *[other] { $withheld ->
            [0] { "" }
            [one] Uno no los supera y quedará fuera.
           *[other] { $withheld } no los superan y quedarán fuera.
        }
    }
export-withheld = No se exporta
export-more = … y { $count } más
export-confirm = { $count ->
        [0] Exportar…
        [one] Exportar 1 pasatiempo…
       *[other] Exportar { $count } pasatiempos…
    }
export-done = { $count ->
        [one] Se ha exportado { $count } pasatiempo
       *[other] Se han exportado { $count } pasatiempos
    } a { $file }.
