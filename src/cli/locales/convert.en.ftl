convert-about = write one puzzle in another format
convert-file = a riddle in plain sentences, or JSON that holds one puzzle; - is standard input
convert-to = the format to write: { $formats } (default: json)
convert-output = write it here instead of to standard output
convert-not-one = It holds { $count } puzzles, and convert takes exactly one.
