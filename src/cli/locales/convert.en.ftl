convert-about = write one puzzle in another format
convert-file = a file in one of the formats, a riddle in plain sentences, or a project or bundle of one puzzle; - is standard input
convert-to = the format to write: { $formats } (default: the extension of -o, or else json)
convert-output = write it here instead of to standard output
convert-not-one = It holds { $count } puzzles, and convert takes exactly one.
convert-warning = warning: { $file }: { $detail }
convert-other-kind = A puzzle of the kind “{ $kind }” cannot be written as .{ $format }.
convert-binary = A .{ $format } file is not text. Name a file with -o, or redirect the output.
