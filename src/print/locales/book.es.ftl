print-untitled = Pasatiempos
print-puzzles = Pasatiempos
print-more-puzzles = Más pasatiempos
print-count = { $count ->
        [one] Un pasatiempo
       *[other] { $count } pasatiempos
    }
print-count-large = { print-count } en letra grande
print-range = { $count ->
        [one] Pasatiempo { $first }
       *[other] Pasatiempos { $first }–{ $last }
    }
print-version = Versión { $version }
print-fonts = Compuesto en Source Sans y Source Serif.
print-contents = Índice
print-rules = Cómo se resuelven
print-rules-marks = Junto a cada pasatiempo
print-rules-levels = Los puntos indican el nivel: de uno, Fácil, a cuatro, Experto.
print-rules-one-solution = «Solución única» significa que se han comprobado todas las posibilidades y solo vale una.
print-rules-no-guessing = «Sin conjeturas» significa que cada paso se deduce de lo que ya sabes. Nunca tendrás que probar algo para ver adónde lleva.
print-one-solution = Solución única
print-no-guessing = Sin conjeturas
print-continued = Pasatiempo { $number }, continuación
print-notes = Notas
print-name = Nombre
print-date = Fecha
print-answers = Soluciones
print-answer-page = Solución en la pág. { $page }
print-puzzle-page = de la pág. { $page }
print-answer-to = Solución del pasatiempo { $number }
print-placeholder = Este pasatiempo no cabe. Consulta la revisión previa.
print-draft-heading = Borrador · { $text }
