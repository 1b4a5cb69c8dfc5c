publish-target-bundle = Paquete
publish-target-csv = CSV
publish-target-feed = Serie diaria

data-duplicates = { $count ->
        [one] Hay 1 pasatiempo duplicado
       *[other] Hay { $count } pasatiempos duplicados
    }
data-lacks-answers = Este paquete no incluye sus soluciones.
data-add-answers = Elegir su archivo de soluciones…

## The bundle

data-version = versión { $version }
data-verified = { $count ->
        [one] 1 pasatiempo acaba de superar todos los controles.
       *[other] { $count } pasatiempos acaban de superar todos los controles.
    }
data-one-solution = Con solución única demostrada
data-no-guessing = Se resuelven sin conjeturas
data-content-hash = Huella del contenido
data-answers = Soluciones
data-answers-inside = En el paquete
data-answers-apart = En un archivo aparte
data-answers-nowhere = Omitidas
data-answers-inside-note = Un solo archivo, con la solución, la receta y las pruebas de cada pasatiempo.
data-answers-apart-note = Eliges un lugar para las soluciones y después otro para el paquete. Las recetas van con las soluciones, porque una semilla permitiría volver a obtenerlas.
data-answers-nowhere-note = Los acertijos y los crucigramas matemáticos se pueden seguir jugando y verificando. Los crucigramas de palabras, no.
data-save-bundle = Guardar el paquete…
data-changes = Qué ha cambiado
data-changes-since = Cambios desde { $file }
data-compare = Comparar con un paquete anterior…
data-compare-note = Los pasatiempos conservan su identificador al editarlos, así que puedes comparar este paquete con cualquier versión anterior.

## The evidence

data-csv-preview = Las primeras filas
data-csv-separator = Separador
data-csv-comma = Coma, con punto decimal
data-csv-semicolon = Punto y coma, con coma decimal
data-csv-note = Una fila por pasatiempo: su nivel, sus pruebas y las cifras que explican el nivel. Elige el separador según cómo escriba los números tu hoja de cálculo.
data-save-csv = Guardar el CSV…

## The daily feed

data-feed-start = Primera fecha
data-feed-days = Días
data-feed-all = Todos
data-feed-bad-days = El número de días debe ser un entero de 1 a { $max }.
data-feed-curve = Nivel de cada día de la semana
data-feed-answers = Incluir las soluciones
data-feed-new = Una vez guardada, los días de la serie ya no se mueven. Para cambiar una serie guardada en otro momento, abre antes su index.json.
data-feed-continuing = Estás continuando una serie ya guardada. Guárdala en la misma carpeta.
data-feed-open = Abrir el índice de una serie…
data-feed-forget = Empezar una serie nueva
data-feed-borrowed = Fuera de la curva
data-feed-earlier = Meses anteriores
data-feed-later = Meses siguientes
data-feed-day = El día elegido
data-feed-withdrawn = Retirado
data-feed-instead = { $level }, en vez de { $wanted }
data-feed-withdraw = Retirar
data-feed-replace = Sustituir
data-feed-take-back = Deshacer el último cambio de un día
data-save-feed = Guardar la serie…
data-feed-done = Se ha guardado una serie de { $count } { $count ->
        [one] día
       *[other] días
    } en { $folder }.
