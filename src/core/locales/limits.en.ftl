limit-nesting = It is nested more than { $limit } levels deep, which is the limit.
limit-puzzleFileMiB = It is larger than { $limit } MiB, the limit for a puzzle file once unzipped.
limit-fileMiB = It is larger than the limit of { $limit } MiB.
limit-words = It has more than { $limit } words, which is the limit.
limit-gridSide = The grid is larger than the limit of { $limit }×{ $limit }.
limit-cellLetters = The cell holds more than { $limit } characters, which is the limit.
limit-answerCells = Its answers cover more than { $limit } cells in all, which is the limit.
limit-clueLength = The clue is longer than the limit of { $limit } characters.
