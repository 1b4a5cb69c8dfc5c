work-recovered = Gridwright did not close normally. Your work is back.
typing-recovered = You were typing this in “{ $label }”: { $text }
backup-failed = Your work cannot be backed up against a crash, so save often. { $detail }
recovery-damaged = The backup of your last work cannot be read. It is kept in { $folder }
recovery-newer = A newer Gridwright left a backup of its work, and will restore it. It is untouched in { $folder }
recovery-set-aside = Your work is kept as “recovered.gridwright” in { $folder }
settings-newer = Your settings are from a newer Gridwright, so they are left untouched. What you change here lasts until you quit.

file-changed = Another program has changed “{ $name }”.
file-reload = Load its version
file-gone = “{ $name }” has been moved or deleted. Save to keep your work.

engine-gave-up = { $fault ->
        [hung] An engine stopped answering, and did so again when it was restarted.
       *[stopped] An engine stopped, and did so again when it was restarted.
    } Your work is untouched.
engine-report-save = Save a bug report…
engine-report-name = engine-report
engine-report-saved = Saved “{ $name }”. It holds the puzzle in question and any word list that it uses.
