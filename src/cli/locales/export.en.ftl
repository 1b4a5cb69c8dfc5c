export-cli-about = publish a bundle in another form
export-cli-file = a bundle; - is standard input
export-cli-to = what to make: { $targets }
export-cli-output = the file or folder to write
export-cli-group = With --to { $targets }
export-cli-no-target = Say what to make with --to: { $targets }.
export-cli-no-output = Say where to write with -o.
export-cli-stray-flag = { $flag } does not apply to --to { $target }.
