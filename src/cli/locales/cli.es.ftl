cli-about = Diseña acertijos de lógica y crucigramas, con pruebas.
cli-version = muestra la versión
cli-help = muestra la ayuda
cli-heading = { $title ->
        [Usage] Uso
        [Arguments] Argumentos
        [Options] Opciones
        [Commands] Órdenes
       *[other] { $title }
    }:
cli-exit-status = Estado de salida: 0 sí; 1 se ejecutó y la respuesta es no; 2 entrada o uso incorrectos.
cli-error = gridwright: { $detail }
cli-see-help = Añade --help para ver cómo se usa.
cli-did-you-mean = ¿Querías decir { $name }?
cli-unknown-option = No existe la opción { $name }.
cli-unknown-command = No existe la orden «{ $name }».
cli-missing-argument = Falta el argumento { $name }.
cli-missing-value = La opción { $name } necesita un valor.
cli-too-many-arguments = Sobran argumentos.
cli-bad-number = { $flag } admite un número entero de { $min } a { $max }, no «{ $value }».
cli-bad-choice = { $flag } admite uno de estos valores: { $choices }; no «{ $value }».
cli-progress = { $done } de { $total }, quedan unos { $seconds } s

cli-files = paquetes, proyectos, registros o JSON Lines de registros; - es la entrada estándar
cli-json = escribe una línea de JSON por pasatiempo

cli-studio = abre el estudio
cli-studio-file = un proyecto, un paquete o un registro

cli-check = cuenta las soluciones de cada pasatiempo
cli-check-limit = deja de contar al llegar a N (por defecto: 2)

cli-explain = resuelve cada pasatiempo como lo haría una persona y le asigna un nivel
cli-score = puntuación { $score }
cli-step = [{ $technique }]
cli-step-after-stall = [atasco → { $technique }]
cli-signal = { $name }: { $value }

cli-review = busca en cada pasatiempo su conflicto, sus arreglos o sus pistas redundantes

cli-generate = crea un paquete de pasatiempos verificados
cli-generate-difficulty = easy, normal, hard o expert
cli-generate-seed = la misma semilla da los mismos pasatiempos (por defecto: una al azar)
cli-generate-count = cuántos pasatiempos (por defecto: 1)
cli-generate-jobs = cuántos hilos; nunca cambia el resultado
cli-generate-output = escribe aquí el paquete y no en la salida estándar
cli-generated = { $count ->
        [one] Se ha creado { $count } pasatiempo
       *[other] Se han creado { $count } pasatiempos
    } ({ $setting }) con la semilla «{ $seed }».
cli-rejections = Intentos descartados, por etapa: { $stages }.
cli-generate-too-few = Con estos ajustes se han agotado los pasatiempos distintos tras { $made } de los { $count } pedidos, así que no se ha escrito nada. Pide menos o elige un tamaño mayor.
