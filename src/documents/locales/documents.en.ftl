place = { $place }: { $detail }
place-line = line { NUMBER($line, useGrouping: "false") }: { $detail }
place-text = line { NUMBER($line, useGrouping: "false") }, column { $column }: { $detail }
place-cell = row { $row }, column { $column }: { $detail }

json-syntax = line { NUMBER($line, useGrouping: "false") }, column { NUMBER($column, useGrouping: "false") }: This is not valid JSON: { $cause ->
        [CutShort] it ends too soon.
        [CommaExpected] a comma is missing.
        [ColonExpected] a colon is missing.
        [PropertyNameExpected] a name in straight double quotes should come here.
        [ValueExpected] a value should come here.
        [UnexpectedEndOfString] a text has no closing quote.
        [InvalidCommentToken] JSON has no comments.
        [EndOfFileExpected] something follows the end of the value.
       *[other] it has an unexpected character here.
    }

shape-missing = This field is missing.
shape-type = Expected { $expected ->
        [string] a text
        [number] a number
        [int] a whole number
        [boolean] true or false
        [array] a list
        [tuple] a list
        [object] an object
        [record] an object
       *[other] another kind of value
    }, but found { $found }.
shape-too-small = { $origin ->
        [array] The list is too short: the minimum length is { $limit }.
        [string] The text is too short: the minimum length is { $limit }.
       *[other] { $found } is too small: the minimum is { $limit }.
    }
shape-too-big = { $origin ->
        [array] The list is too long: the limit is { $limit }.
        [string] The text is too long: the limit is { $limit } characters.
       *[other] { $found } is too large: the limit is { $limit }.
    }
shape-choice = Found { $found }, but it must be one of: { $choices }.
shape-unknown-keys = These names are not known here: { $keys }.
shape-invalid = { $found } is not valid here.

document-empty = The file is empty.
document-newer = This file has format version { $version }, and this Gridwright reads up to version { $known }. Update Gridwright to open it. The file was not changed.
document-no-kind = A puzzle must name its kind, one of: { $choices }.
document-no-puzzle = Expected a puzzle, but found { $found }.
document-repeated-id = Two puzzles have the id “{ $id }”.
document-unfinished = The draft is not a puzzle yet.
document-no-puzzles = The file holds no puzzles.
file-not-text = This is not a text file. If it should be, save it again as UTF-8.

workbook-other = { $format ->
        [xls] This is an older Excel workbook (.xls), or one with a password. Save it as .xlsx without a password, or as CSV.
        [ods] This is an OpenDocument file (.ods). Save it as .xlsx or CSV.
        [numbers] This is a Numbers file. Export it to Excel (.xlsx) or CSV.
       *[zip] This is a zip archive or a document, and not a table. Use an .xlsx, CSV or text file.
    }
workbook-damaged = The workbook is damaged or cut short. Open it in a spreadsheet program and save it again.
workbook-sheet-read = The sheet “{ $sheet }” is read. Not read: { $others }.
workbook-no-such-sheet = No sheet with words is called “{ $sheet }”. There are: { $all }.
workbook-no-sheets = Only an .xlsx workbook has sheets to choose from.
