replay-about = Reproduce informes de error y compara sus ayudas y resultados con los de hoy
replay-reports = informes de error, partidas o recetas: archivos, carpetas, un código de texto o - para la entrada estándar
replay-empty-folder = La carpeta no contiene informes de error.
replay-rebuilt = Reconstruido como { $id }.
replay-comment = Comentario: { $comment }
replay-recorded = Registrado: { $text }
replay-today = Hoy: { $text }
replay-same = El motor de hoy coincide con lo registrado.
replay-differs = El motor de hoy difiere de lo registrado.
replay-engine-recorded = { $fault ->
        [hung] Un motor de Gridwright { $appVersion } se bloqueó dos veces con estas peticiones.
       *[stopped] Un motor de Gridwright { $appVersion } se detuvo dos veces con estas peticiones.
    }
replay-engine-today = { $outcome ->
        [answered] Hoy obtiene respuesta.
        [hung] Hoy el motor se bloquea.
        [stopped] Hoy el motor se detiene.
       *[refused] Hoy se rechaza. { $reason }
    }
replay-bundle = un paquete o proyecto donde buscar el pasatiempo de cada partida, con su receta y sus soluciones; repítelo para varios
replay-traced = Es el pasatiempo «{ $id }» del paquete.
replay-traced-edited = El pasatiempo «{ $id }» del paquete se editó después de jugarlo.
