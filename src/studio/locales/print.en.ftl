publish-target-pdf = PDF
publish-target-pictures = Pictures
print-option-paper = Paper
print-option-language = Language
print-language-en = English
print-language-es = Español
print-option-perPage = Puzzles to a page
print-option-largePrint = Large print
print-option-worksheet = Worksheets, with name and date
print-option-frontMatter = Title page, contents and rules
print-option-sections = Sections by level
print-option-answers = Answers
print-option-gutter = Mirrored gutters, for binding
print-option-substitute = Print a box for a missing character
print-option-format = Format
print-option-first = From puzzle
print-option-last = To puzzle
print-format-svg = SVG
print-format-png = PNG, { $dots } dpi
print-most-pictures = One export takes at most { $count } puzzles.
print-png-too-large = A picture of { $width } × { $height } pixels is too large. Choose a lower resolution.
print-preview = Preview
print-page = Page
print-page-of = of { $count }
print-page-number = Page { $page }
print-go-to = Go to
print-view = View
print-view-spreads = Spreads
print-view-pages = Single pages
print-preflight = Preflight
print-typesetting = Typesetting…
print-verdict = { $errors ->
        [0] Ready: everything fits.
        [one] 1 problem stops the export.
       *[other] { $errors } problems stop the export.
    }
print-progress = Progress
print-export-pdf = Export PDF…
print-export-pictures = { $count ->
        [0] Export…
        [one] Export 1 picture…
       *[other] Export { $count } pictures…
    }
