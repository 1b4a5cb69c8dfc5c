batch-phase-making = { $done } de { $total }
batch-phase-paused = En pausa: { $done } de { $total }
batch-phase-writing = Escribiendo el paquete…
batch-time-left = { $done } de { $total }; tiempo restante: { $amount } { $unit }

batch-busy = Otro lote está escribiendo este archivo.
batch-taken-over = Otro lote se ha hecho cargo de este archivo, así que este se ha detenido.
batch-not-a-file = Un lote debe escribirse en un archivo normal, no en una carpeta ni en un dispositivo.
batch-journal-damaged = El registro del lote se ha dañado durante la ejecución. Ejecútalo de nuevo para rehacer lo perdido.
batch-changed = Aquí hay un lote sin terminar, que se empezó con { $what ->
        [plan] otro plan.
        [against] otros paquetes anteriores.
        [fallback] otra reserva.
       *[generator] otra versión de Gridwright, de sus generadores o de sus palabras.
    }
batch-no-answers = { $file }: { $count ->
        [one] Un crucigrama no trae respuestas, así que solo se compara su identificador.
       *[other] { $count } crucigramas no traen respuestas, así que solo se comparan sus identificadores.
    }
batch-from-fallback = { $count } { $count ->
        [one] procede
       *[other] proceden
    } de la reserva.
batch-unverified = { $count ->
        [one] Un pasatiempo de la reserva no superó la verificación y se ha omitido: { $id }.
       *[other] { $count } pasatiempos de la reserva no superaron la verificación y se han omitido; el primero es { $id }.
    }
batch-made-nothing = No se ha podido crear ningún pasatiempo, así que no se ha escrito ningún paquete.
