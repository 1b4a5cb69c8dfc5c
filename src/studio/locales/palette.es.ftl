palette = Paleta de órdenes
palette-search = Busca una orden, un pasatiempo o un ejemplo
palette-found = { $count ->
        [0] No hay resultados.
        [one] Un resultado
       *[other] { $count } resultados
    }
palette-new = Nuevo pasatiempo
palette-go-to = Ir al pasatiempo
palette-sample = Ejemplo
palette-recent = Archivo reciente
palette-theme = Apariencia

shortcuts-page = Dónde funcionan las teclas
shortcuts-everywhere = En todas partes
shortcuts-designing = Al diseñar
shortcuts-playing = Al jugar
shortcuts-close = Cerrar

text-key-complete = Ctrl+Espacio
text-key-complete-does = Completar un nombre o una relación
text-key-find = { $command }+F
text-key-find-does = Buscar
text-key-comment = { $command }+/
text-key-comment-does = Desactivar o activar una línea
text-key-move-line = Alt+↑, Alt+↓
text-key-move-line-does = Mover una línea
text-key-leave = Tab, Mayús+Tab
text-key-leave-does = Salir del editor
