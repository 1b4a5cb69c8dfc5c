title = { $name } – Gridwright
title-unsaved = • { $name } – Gridwright

menu-file = &Archivo
menu-edit = &Edición
menu-puzzle = &Pasatiempo
menu-view = &Ver
menu-help = A&yuda
menu-add = Añadir
menu-recent = Abrir reciente
menu-clear-recent = Vaciar la lista
menu-role-cut = Cortar
menu-role-copy = Copiar
menu-role-paste = Pegar
menu-role-selectAll = Seleccionar todo
menu-role-togglefullscreen = Pantalla completa

dialog-filter-puzzles = Archivos que abre Gridwright
dialog-filter-text = Listas y tablas
dialog-filter-project = Proyecto de Gridwright
dialog-filter-report = Informe de error o partida guardada
dialog-filter-json = Archivo JSON
dialog-filter-bundle = Paquete de Gridwright
dialog-filter-csv = Tabla CSV
dialog-filter-html = Página web
dialog-filter-pdf = Documento PDF
dialog-filter-svg = Imagen SVG
dialog-filter-png = Imagen PNG
dialog-filter-puz = Crucigrama de Across Lite
dialog-filter-ipuz = Crucigrama ipuz
dialog-filter-jpz = Crucigrama JPZ
dialog-filter-xd = Crucigrama xd
dialog-filter-all = Todos los archivos
dialog-unsaved = ¿Guardar los cambios de «{ $name }»?
dialog-unsaved-detail = Si no los guardas, se perderán.
dialog-save = Guardar
dialog-discard = No guardar
dialog-cancel = Cancelar
dialog-replace = Reemplazar
dialog-replace-files = { $others ->
        [0] «{ $name }» ya está en esta carpeta. ¿Reemplazarlo?
        [one] «{ $name }» y otro archivo ya están en esta carpeta. ¿Reemplazarlos?
       *[other] «{ $name }» y otros { $others } archivos ya están en esta carpeta. ¿Reemplazarlos?
    }
dialog-replace-files-detail = La carpeta es { $folder }
dialog-changed = Otro programa ha modificado «{ $name }».
dialog-changed-detail = Si lo reemplazas con tu versión, esos cambios se perderán. Guarda con otro nombre para conservar las dos.
dialog-save-elsewhere = Guardar como…
dialog-unfinished = ¿Abandonar lo que estabas escribiendo?
dialog-unfinished-detail = No forma parte del proyecto y se perderá.
dialog-abandon = Abandonar
dialog-crashing = La ventana falla una y otra vez.
dialog-crashing-detail = Hay una copia de seguridad de tu trabajo. Si la causa es el propio trabajo, apártalo: se conservará como un proyecto y Gridwright se abrirá sin él.
dialog-set-aside = Apartar el trabajo
dialog-try-again = Reintentar
dialog-quit = Salir
dialog-frozen = La ventana no responde.
dialog-frozen-detail = Si la recargas, tu trabajo se recuperará de la copia de seguridad.
dialog-reload = Recargar
dialog-wait = Esperar
