print-paper-a4 = A4
print-paper-letter = Letter
print-paper-6x9 = 6 × 9 in
print-paper-85x11 = 8.5 × 11 in
print-place-book = The title, authors or version
print-place-puzzle = Puzzle { $number } ({ $id })
print-place-page = Puzzle { $number } ({ $id }), page { $page }
print-overflow = { $place }: overflow. It does not fit, even in the smallest type. { $remedy }
print-answer-overflow = { $place }: overflow. Its answer does not fit, even in the smallest type. { $remedy }
print-title-overflow = Page 1: overflow. The title, authors and version are too long for the title page. Shorten them.
print-remedy-paper = It fits on { $paper } paper.
print-remedy-type = It fits without large print.
print-remedy-both = It fits on { $paper } paper without large print.
print-remedy-none = No paper size holds it: use a smaller grid, or a shorter title or names.
print-glyph-missing = { $place }: missing glyph. The fonts have no “{ $character }” ({ $code }), in “{ $excerpt }”.
print-glyph-substituted = { $place }: “{ $character }” ({ $code }) is printed as { $substitute }, in “{ $excerpt }”.
print-no-answer = { $count ->
        [one] Puzzle { $numbers } comes without its answer, so none is printed.
       *[other] Puzzles { $numbers } come without their answers, so none are printed.
    }
print-no-evidence = { $count ->
        [one] Puzzle { $numbers } has no evidence of its own, so no level or claim is printed for it.
       *[other] Puzzles { $numbers } have no evidence of their own, so no level or claim is printed for them.
    }
print-given-half = { $count ->
        [one] Puzzle { $numbers } needs more room, and has half a page.
       *[other] Puzzles { $numbers } need more room, and have half a page each.
    }
print-given-page = { $count ->
        [one] Puzzle { $numbers } needs more room, and has a whole page.
       *[other] Puzzles { $numbers } need more room, and have a whole page each.
    }
print-given-spread = { $count ->
        [one] Puzzle { $numbers } needs more room, and has two pages.
       *[other] Puzzles { $numbers } need more room, and have two pages each.
    }
print-given-pages = { $count ->
        [one] Puzzle { $numbers } needs more room, and runs over three pages or more.
       *[other] Puzzles { $numbers } need more room, and each runs over three pages or more.
    }
print-wrote-pdf = Wrote { $count ->
        [one] 1 page
       *[other] { $count } pages
    } to { $file }.
print-wrote-pictures = Wrote { $count ->
        [one] 1 picture
       *[other] { $count } pictures
    } to { $folder }.
