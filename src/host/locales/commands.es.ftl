app-name = Gridwright

command-new-project = Nuevo proyecto
command-open = Abrir…
command-open-report = Abrir un informe de error…
command-paste-report = Pegar un informe de error…
command-save = Guardar
command-save-as = Guardar como…
command-export = Exportar paquete…
command-export-puzzle = Exportar pasatiempo para otro programa…
command-close = Salir
command-undo = Deshacer
command-redo = Rehacer
command-generate = Generar
command-generate-another = Generar con otra semilla
command-duplicate-puzzle = Duplicar
command-delete-puzzle = Eliminar
command-previous-step = Paso anterior
command-next-step = Paso siguiente

preference-theme = Apariencia
preference-language = Idioma
theme-system = Como el sistema
theme-light = Clara
theme-dark = Oscura
language-en = English
language-es = Español
