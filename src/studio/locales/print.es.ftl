publish-target-pdf = PDF
publish-target-pictures = Imágenes
print-option-paper = Papel
print-option-language = Idioma
print-language-en = English
print-language-es = Español
print-option-perPage = Pasatiempos por página
print-option-largePrint = Letra grande
print-option-worksheet = Fichas, con nombre y fecha
print-option-frontMatter = Portada, índice y reglas
print-option-sections = Secciones por nivel
print-option-answers = Soluciones
print-option-gutter = Margen de encuadernación
print-option-substitute = Un recuadro por carácter ausente
print-option-format = Formato
print-option-first = Del pasatiempo
print-option-last = Al pasatiempo
print-format-svg = SVG
print-format-png = PNG, { $dots } ppp
print-most-pictures = Cada exportación admite { $count } pasatiempos como máximo.
print-png-too-large = Una imagen de { $width } × { $height } píxeles es demasiado grande. Elige una resolución menor.
print-preview = Vista previa
print-page = Página
print-page-of = de { $count }
print-page-number = Página { $page }
print-go-to = Ir a
print-view = Vista
print-view-spreads = Doble página
print-view-pages = Una página
print-preflight = Revisión previa
print-typesetting = Maquetando…
print-verdict = { $errors ->
        [0] Listo: todo cabe.
        [one] 1 problema impide exportar.
       *[other] { $errors } problemas impiden exportar.
    }
print-progress = Progreso
print-export-pdf = Exportar PDF…
print-export-pictures = { $count ->
        [0] Exportar…
        [one] Exportar 1 imagen…
       *[other] Exportar { $count } imágenes…
    }
