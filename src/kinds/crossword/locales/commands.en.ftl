crossword-cli-size = cells on a side, from { $min } to { $max } (default: 15)
crossword-cli-symmetry = rotational (default), mirror or none
crossword-cli-entry = a theme entry, with its clue unless the lists have one; repeat for more
crossword-cli-title = the title of each puzzle
crossword-cli-words = use this word list alone: WORD;SCORE, plain words, or a table with clues; repeat to layer more
crossword-cli-with-default = layer --words over the default English list
crossword-cli-block = never use the words in this file
crossword-cli-clues = take clues from this table first
crossword-cli-min-score = leave out words that score less (0 to 100)
crossword-cli-max-shared = no two answers share more than N letters in a row

crossword-cli-fill = fill crossword grids with words
crossword-cli-grids = files with a line per row: # is a block, a dot is empty, a letter is kept; - is standard input
crossword-cli-allow-related = allow forms of one word, such as EAT and EATS, in one grid
crossword-cli-quality = quick (default), good or best: how long to look for better words
crossword-cli-seed = another seed gives another fill
crossword-cli-timeout = give up on a grid after this long (default: { $seconds })
crossword-cli-jobs = how many grids at once; it never changes a fill
crossword-cli-json = print one line of JSON per grid
crossword-cli-bad-timeout = --timeout takes a number of seconds above 0 and up to { $max }, not “{ $value }”.

crossword-cli-rejected = { $file }, line { $line }, is not used. { $reason }
crossword-cli-rejected-more = { $count ->
        [one] One more row is
       *[other] { $count } more rows are
    } not used.
crossword-cli-no-words = The list holds no word that can be used.
crossword-cli-status-filled = { $file }: filled in { $ms } ms.
crossword-cli-status-impossible = { $file }: impossible with these words, proved in { $ms } ms.
crossword-cli-status-timeout = { $file }: no fill found in { $ms } ms. There may still be one.
crossword-cli-score = Mean word score: { $score }.
crossword-cli-related-only = Every fill has two forms of one word, such as EAT and EATS. Add --allow-related to accept that.
crossword-cli-related-perhaps = Fills with two forms of one word, such as EAT and EATS, were not counted. Add --allow-related to try those too.
crossword-cli-fill-one = It holds { $count } puzzles, and fill takes one to a file.
