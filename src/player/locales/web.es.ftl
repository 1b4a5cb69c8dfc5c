web-puzzles = Pasatiempos
web-all-puzzles = Todos los pasatiempos
web-settings = Ajustes
web-opening = Abriendo el pasatiempo…
web-by = De { $authors }
web-solved-of = Resueltos: { $solved } de { $total }
web-count = { $solved }/{ $total }
web-play = Jugar
web-continue = Continuar
web-numbered = { $number }. { $kind }
web-puzzle = Pasatiempo { $number }
web-tile = { $state ->
        [solved] { $name }, resuelto en { $time }
        [revealed] { $name }, revelado
        [started] { $name }, empezado
       *[fresh] { $name }
    }
web-page = Pasatiempos mostrados de { $name }
web-range = { $from }–{ $to }
web-claim-one-solution = Cada uno tiene una única solución
web-claim-no-guessing = Con solución única, y sin adivinar

web-not-kept = Este navegador no conserva tu progreso. Para seguir más tarde, elige «Guardar partida» en el menú.
web-damaged = No se pudo leer el progreso guardado de este pasatiempo, así que empieza de cero.
web-newer = Una versión posterior de esta página guardó una partida de este pasatiempo. Se deja como está, y la que juegues aquí no se conserva.
web-save-elsewhere = Es de un pasatiempo que no está en esta página.
web-no-script = Estos pasatiempos necesitan JavaScript. Si esto es una vista previa, abre el archivo en un navegador.
