palette = Command palette
palette-search = Find a command, a puzzle or a sample
palette-found = { $count ->
        [0] Nothing matches.
        [one] One match
       *[other] { $count } matches
    }
palette-new = New puzzle
palette-go-to = Go to puzzle
palette-sample = Sample
palette-recent = Recent file
palette-theme = Theme

shortcuts-page = Where the keys work
shortcuts-everywhere = Everywhere
shortcuts-designing = Designing
shortcuts-playing = Playing
shortcuts-close = Close

text-key-complete = Ctrl+Space
text-key-complete-does = Complete a name or a relation
text-key-find = { $command }+F
text-key-find-does = Find
text-key-comment = { $command }+/
text-key-comment-does = Turn a line off or on
text-key-move-line = Alt+↑, Alt+↓
text-key-move-line-does = Move a line
text-key-leave = Tab, Shift+Tab
text-key-leave-does = Leave the editor
