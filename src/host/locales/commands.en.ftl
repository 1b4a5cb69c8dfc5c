app-name = Gridwright

command-new-project = New project
command-open = Open…
command-open-report = Open a bug report…
command-paste-report = Paste a bug report…
command-save = Save
command-save-as = Save as…
command-export = Export bundle…
command-export-puzzle = Export puzzle for another program…
command-close = Quit
command-undo = Undo
command-redo = Redo
command-generate = Generate
command-generate-another = Generate with a new seed
command-duplicate-puzzle = Duplicate
command-delete-puzzle = Delete
command-previous-step = Previous step
command-next-step = Next step

preference-theme = Appearance
preference-language = Language
theme-system = As the system
theme-light = Light
theme-dark = Dark
language-en = English
language-es = Español
