print-paper-a4 = A4
print-paper-letter = Carta
print-paper-6x9 = 6 × 9 pulg.
print-paper-85x11 = 8,5 × 11 pulg.
print-place-book = El título, los autores o la versión
print-place-puzzle = Pasatiempo { $number } ({ $id })
print-place-page = Pasatiempo { $number } ({ $id }), página { $page }
print-overflow = { $place }: se desborda. No cabe ni con la letra más pequeña. { $remedy }
print-answer-overflow = { $place }: se desborda. Su solución no cabe ni con la letra más pequeña. { $remedy }
print-title-overflow = Página 1: se desborda. El título, los autores y la versión no caben en la portada. Acórtalos.
print-remedy-paper = Cabe en papel { $paper }.
print-remedy-type = Cabe sin letra grande.
print-remedy-both = Cabe en papel { $paper } sin letra grande.
print-remedy-none = No cabe en ningún papel: usa una cuadrícula menor, o un título o unos nombres más cortos.
print-glyph-missing = { $place }: falta un glifo. Las fuentes no tienen «{ $character }» ({ $code }), en «{ $excerpt }».
print-glyph-substituted = { $place }: «{ $character }» ({ $code }) se imprime como { $substitute }, en «{ $excerpt }».
print-no-answer = { $count ->
        [one] El pasatiempo { $numbers } viene sin solución, así que no se imprime.
       *[other] Los pasatiempos { $numbers } vienen sin solución, así que no se imprime ninguna.
    }
print-no-evidence = { $count ->
        [one] El pasatiempo { $numbers } no tiene pruebas propias, así que se imprime sin nivel ni garantías.
       *[other] Los pasatiempos { $numbers } no tienen pruebas propias, así que se imprimen sin nivel ni garantías.
    }
print-given-half = { $count ->
        [one] El pasatiempo { $numbers } necesita más espacio y ocupa media página.
       *[other] Los pasatiempos { $numbers } necesitan más espacio y ocupan media página cada uno.
    }
print-given-page = { $count ->
        [one] El pasatiempo { $numbers } necesita más espacio y ocupa una página entera.
       *[other] Los pasatiempos { $numbers } necesitan más espacio y ocupan una página entera cada uno.
    }
print-given-spread = { $count ->
        [one] El pasatiempo { $numbers } necesita más espacio y ocupa dos páginas.
       *[other] Los pasatiempos { $numbers } necesitan más espacio y ocupan dos páginas cada uno.
    }
print-given-pages = { $count ->
        [one] El pasatiempo { $numbers } necesita más espacio y ocupa tres páginas o más.
       *[other] Los pasatiempos { $numbers } necesitan más espacio y ocupan tres páginas o más cada uno.
    }
print-wrote-pdf = { $count ->
        [one] Se ha escrito 1 página
       *[other] Se han escrito { $count } páginas
    } en { $file }.
print-wrote-pictures = { $count ->
        [one] Se ha escrito 1 imagen
       *[other] Se han escrito { $count } imágenes
    } en { $folder }.
