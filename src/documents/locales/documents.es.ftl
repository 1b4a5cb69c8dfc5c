place = { $place }: { $detail }
place-line = línea { NUMBER($line, useGrouping: "false") }: { $detail }
place-text = línea { NUMBER($line, useGrouping: "false") }, columna { $column }: { $detail }
place-cell = fila { $row }, columna { $column }: { $detail }

json-syntax = línea { NUMBER($line, useGrouping: "false") }, columna { NUMBER($column, useGrouping: "false") }: No es JSON válido: { $cause ->
        [CutShort] termina antes de tiempo.
        [CommaExpected] falta una coma.
        [ColonExpected] faltan los dos puntos.
        [PropertyNameExpected] aquí debería ir un nombre entre comillas dobles rectas.
        [ValueExpected] aquí debería ir un valor.
        [UnexpectedEndOfString] a un texto le faltan las comillas de cierre.
        [InvalidCommentToken] JSON no admite comentarios.
        [EndOfFileExpected] hay algo después del final del valor.
       *[other] aquí hay un carácter inesperado.
    }

shape-missing = Falta este campo.
shape-type = Se esperaba { $expected ->
        [string] un texto
        [number] un número
        [int] un número entero
        [boolean] true o false
        [array] una lista
        [tuple] una lista
        [object] un objeto
        [record] un objeto
       *[other] otro tipo de valor
    }, pero hay { $found }.
shape-too-small = { $origin ->
        [array] La lista es demasiado corta: la longitud mínima es { $limit }.
        [string] El texto es demasiado corto: la longitud mínima es { $limit }.
       *[other] { $found } es demasiado pequeño: el mínimo es { $limit }.
    }
shape-too-big = { $origin ->
        [array] La lista es demasiado larga: el límite es { $limit }.
        [string] El texto es demasiado largo: el límite es de { $limit } caracteres.
       *[other] { $found } es demasiado grande: el límite es { $limit }.
    }
shape-choice = Hay { $found }, pero debe ser uno de estos: { $choices }.
shape-unknown-keys = Estos nombres no se conocen aquí: { $keys }.
shape-invalid = { $found } no es válido aquí.

document-empty = El archivo está vacío.
document-newer = Este archivo tiene la versión de formato { $version } y este Gridwright lee hasta la { $known }. Actualiza Gridwright para abrirlo. El archivo no se ha modificado.
document-no-kind = Un pasatiempo debe indicar su tipo, uno de estos: { $choices }.
document-no-puzzle = Se esperaba un pasatiempo, pero hay { $found }.
document-repeated-id = Dos pasatiempos tienen el identificador «{ $id }».
document-unfinished = El borrador aún no es un pasatiempo.
document-no-puzzles = El archivo no contiene ningún pasatiempo.
file-not-text = No es un archivo de texto. Si debería serlo, guárdalo de nuevo como UTF-8.

workbook-other = { $format ->
        [xls] Es un libro de Excel antiguo (.xls) o con contraseña. Guárdalo como .xlsx sin contraseña o como CSV.
        [ods] Es un archivo de OpenDocument (.ods). Guárdalo como .xlsx o CSV.
        [numbers] Es un archivo de Numbers. Expórtalo a Excel (.xlsx) o a CSV.
       *[zip] Es un archivo zip o un documento, no una tabla. Usa un archivo .xlsx, CSV o de texto.
    }
workbook-damaged = El libro está dañado o incompleto. Ábrelo con un programa de hojas de cálculo y guárdalo de nuevo.
workbook-sheet-read = Se lee la hoja «{ $sheet }». No se leen: { $others }.
workbook-no-such-sheet = Ninguna hoja con palabras se llama «{ $sheet }». Hay estas: { $all }.
workbook-no-sheets = Solo un libro .xlsx tiene hojas entre las que elegir.
