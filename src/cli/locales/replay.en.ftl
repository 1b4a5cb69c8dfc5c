replay-about = Replay bug reports, and compare their hints and outcomes with today's
replay-reports = bug reports, saves or recipes: files, folders, a text code, or - for standard input
replay-empty-folder = The folder holds no bug reports.
replay-rebuilt = Rebuilt as { $id }.
replay-comment = Comment: { $comment }
replay-recorded = Recorded: { $text }
replay-today = Today: { $text }
replay-same = Today's engine agrees with what was recorded.
replay-differs = Today's engine differs from what was recorded.
replay-engine-recorded = { $fault ->
        [hung] An engine of Gridwright { $appVersion } hung twice on these requests.
       *[stopped] An engine of Gridwright { $appVersion } stopped twice on these requests.
    }
replay-engine-today = { $outcome ->
        [answered] Today it is answered.
        [hung] Today the engine hangs.
        [stopped] Today the engine stops.
       *[refused] Today it is refused. { $reason }
    }
replay-bundle = a bundle or project in which to find each game's puzzle, with its recipe and answers; repeat it for several
replay-traced = It is the bundle's puzzle “{ $id }”.
replay-traced-edited = The bundle's puzzle “{ $id }” has been edited since it was played.
