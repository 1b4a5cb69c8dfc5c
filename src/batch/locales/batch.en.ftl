batch-phase-making = { $done } of { $total }
batch-phase-paused = Paused at { $done } of { $total }
batch-phase-writing = Writing the bundle…
batch-time-left = { $done } of { $total }, about { $amount } { $unit } left

batch-busy = Another run is writing this file.
batch-taken-over = Another run has taken over this file, so this one has stopped.
batch-not-a-file = A batch must be written to an ordinary file, not to a folder or a device.
batch-journal-damaged = The record of the run was damaged while it ran. Run it again to make up what was lost.
batch-changed = An unfinished run is here, and it was begun with { $what ->
        [plan] another plan.
        [against] other earlier bundles.
        [fallback] another fallback.
       *[generator] another version of Gridwright, its generators or its words.
    }
batch-no-answers = { $file }: { $count ->
        [one] One crossword has no answers, so only its id is compared.
       *[other] { $count } crosswords have no answers, so only their ids are compared.
    }
batch-from-fallback = { $count } came from the fallback.
batch-unverified = { $count ->
        [one] A puzzle of the fallback failed verification and was passed over: { $id }.
       *[other] { $count } puzzles of the fallback failed verification and were passed over, the first being { $id }.
    }
batch-made-nothing = No puzzle could be made, so no bundle was written.
