page-saved = Se escribió { $file }, con { $count } { $count ->
        [one] pasatiempo
       *[other] pasatiempos
    }.
page-unanswered = { $count ->
        [one] Un pasatiempo no lleva sus respuestas en el paquete. Se puede
       *[other] { $count } pasatiempos no llevan sus respuestas en el paquete. Se pueden
    } rellenar, pero sin comprobar, revelar ni pedir ayuda.
page-cli-locale = el idioma en que empieza la página: en o es (por omisión, el del navegador)
