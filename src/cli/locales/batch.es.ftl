cli-batch = crea un paquete según los cupos de un plan, y lo reanuda si se interrumpió
cli-batch-plan = un archivo JSON como {"{"}"quotas": [{"{"}"kind": "zebra", "size": "5x4", "level": "hard", "count": 10{"}"}]{"}"}
cli-batch-output = el paquete; a su lado se escriben un informe y los volúmenes, si los hay
cli-batch-jobs = cuántos hilos (por defecto, uno por núcleo); nunca cambia el resultado
cli-batch-against = paquetes anteriores, cuyos pasatiempos no deben repetirse
cli-batch-fallback = un paquete de reserva para los cupos que no se puedan cubrir
cli-batch-attach = listas de palabras que el plan nombra como file:NOMBRE
cli-batch-restart = descarta un lote sin terminar en vez de reanudarlo
cli-batch-needs-output = Un lote se escribe en un archivo. Indícalo con -o ARCHIVO.
cli-batch-use-restart = { $detail } Añade --restart para descartarlo, o elige otra salida.
cli-batch-seed = El plan no tiene semilla, así que este lote tiene la suya: «{ $seed }». Añádela al plan para repetir los mismos pasatiempos.
cli-batch-resumed = Se reanuda tras { $count } { $count ->
        [one] pasatiempo
       *[other] pasatiempos
    }.
cli-batch-stopped = Detenido tras { $count } { $count ->
        [one] pasatiempo
       *[other] pasatiempos
    }. La misma orden lo reanuda.
cli-batch-short = quotas[{ $line }] ({ $setting }): { $made } de { $wanted }.
cli-batch-wrote = { $count ->
        [one] Se ha escrito { $count } pasatiempo
       *[other] Se han escrito { $count } pasatiempos
    } en { $file }.
cli-batch-report = El informe está en { $file }.
