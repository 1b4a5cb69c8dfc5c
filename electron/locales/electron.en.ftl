title = { $name } – Gridwright
title-unsaved = • { $name } – Gridwright

menu-file = &File
menu-edit = &Edit
menu-puzzle = &Puzzle
menu-view = &View
menu-help = &Help
menu-add = Add
menu-recent = Open recent
menu-clear-recent = Clear the list
menu-role-cut = Cut
menu-role-copy = Copy
menu-role-paste = Paste
menu-role-selectAll = Select all
menu-role-togglefullscreen = Full screen

dialog-filter-puzzles = Files that Gridwright opens
dialog-filter-text = Lists and tables
dialog-filter-project = Gridwright project
dialog-filter-report = Bug report or saved game
dialog-filter-json = JSON file
dialog-filter-bundle = Gridwright bundle
dialog-filter-csv = CSV table
dialog-filter-html = Web page
dialog-filter-pdf = PDF document
dialog-filter-svg = SVG picture
dialog-filter-png = PNG picture
dialog-filter-puz = Across Lite crossword
dialog-filter-ipuz = ipuz crossword
dialog-filter-jpz = JPZ crossword
dialog-filter-xd = xd crossword
dialog-filter-all = All files
dialog-unsaved = Save the changes to “{ $name }”?
dialog-unsaved-detail = If you don’t, they will be lost.
dialog-save = Save
dialog-discard = Don’t save
dialog-cancel = Cancel
dialog-replace = Replace
dialog-replace-files = { $others ->
        [0] “{ $name }” is already in this folder. Replace it?
        [one] “{ $name }” and one more file are already in this folder. Replace them?
       *[other] “{ $name }” and { $others } more files are already in this folder. Replace them?
    }
dialog-replace-files-detail = The folder is { $folder }
dialog-changed = Another program has changed “{ $name }”.
dialog-changed-detail = If you replace it with your version, those changes will be lost. Save under another name to keep both.
dialog-save-elsewhere = Save as…
dialog-unfinished = Leave what you were writing?
dialog-unfinished-detail = It is not part of the project, and will be lost.
dialog-abandon = Leave it
dialog-crashing = The window keeps crashing.
dialog-crashing-detail = Your work is backed up. If the work itself is the cause, set it aside: it is then kept as a project file, and Gridwright starts without it.
dialog-set-aside = Set the work aside
dialog-try-again = Try again
dialog-quit = Quit
dialog-frozen = The window is not responding.
dialog-frozen-detail = If you reload it, your work comes back from its backup.
dialog-reload = Reload
dialog-wait = Wait
