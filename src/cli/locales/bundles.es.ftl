verify-about = repite todos los controles sin fiarse de nada de lo guardado
verify-recipes = además, vuelve a crear cada pasatiempo con su receta
verify-volumes = los archivos son volúmenes de una colección: busca repeticiones entre ellos
verify-failure = { $id }: [{ $check }] { $reason }
verify-summary = Pasatiempos que superan todas las comprobaciones: { $passed } de { $total }.
verify-outdated = { $count ->
        [one] 1 es anterior a un control que no pasa. No se puede
       *[other] { $count } son anteriores a un control que no pasan. No se pueden
    } exportar sin corregirlo.
verify-remade = Pasatiempos creados de nuevo con su receta: { $remade } de { $total }.
verify-content-matches = La huella del contenido coincide.
verify-content-differs = [Huella del contenido] Los pasatiempos se modificaron después de escribir el paquete.
verify-content-absent = No hay huella del contenido que comprobar.

compare-about = enumera los pasatiempos modificados, añadidos y eliminados desde un paquete anterior
compare-earlier = el paquete anterior
compare-later = el paquete posterior, o un proyecto
compare-json = escribe una línea de JSON por diferencia

answers-from = toma las soluciones de este archivo, si el paquete no las incluye

bundle-flag-title = el título
bundle-flag-author = un autor; repítela si hay varios
bundle-flag-edition = la versión propia del paquete, como 1.2
bundle-flag-no-answers = omite las soluciones
bundle-flag-answers-to = escribe las soluciones en este archivo y las omite del paquete

csv-flag-semicolons = para una hoja de cálculo que usa la coma decimal

feed-flag-start = la primera fecha, como 2028-01-01 (por defecto: la primera de la serie, u hoy en UTC)
feed-flag-days = cuántos días (por defecto: tantos como pasatiempos haya)
feed-flag-year = todos los días de este año
feed-flag-curve = los niveles de lunes a domingo (por defecto: { $curve })
feed-flag-strict = si faltan pasatiempos de un nivel, no escribe nada en vez de usar el más cercano
feed-flag-withdraw = retira el pasatiempo de este día; repítela si hay varios
feed-flag-replace = da a este día un pasatiempo sobrante, o el que tenga este identificador
feed-bad-curve = --curve admite siete niveles, de lunes a domingo, o uno para todos los días; no { $count }.
feed-year-and-dates = Indica --year, o bien --start y --days, pero no ambas cosas.
feed-not-written = No se ha escrito nada. Crea más pasatiempos, pide menos días o cambia --curve.

selftest-about = prueba cada tipo, tamaño y nivel, desde la generación hasta resolver la partida
selftest-kind = solo este tipo: { $kinds }
selftest-size = solo este tamaño, como 7 o 5x4
selftest-samples = cuántos pasatiempos de cada configuración (por defecto: 1)
selftest-seed = otra semilla prueba otros pasatiempos
selftest-json = escribe una línea de JSON por configuración
selftest-no-such-size = No existe el tamaño «{ $size }».
selftest-size-column = Tamaño
selftest-available = disponible
selftest-coming-soon = próximamente
selftest-refused = no se ofrece
selftest-stage-generation = Generación
selftest-stage-counting = Recuento
selftest-stage-grading = Nivel
selftest-stage-saving = Guardado
selftest-stage-completion = Resolución
selftest-claims = Disponibles: { $available }. Las muestras tenían solución única en { $unique } y se resolvían sin conjeturas en { $deduced }.
selftest-summary = Disponibles: { $available }; próximamente: { $soon }; no se ofrecen por diseño: { $refused }.

bundle-written = { $count ->
        [one] Se ha escrito { $count } pasatiempo verificado
       *[other] Se han escrito { $count } pasatiempos verificados
    } en { $file }.
