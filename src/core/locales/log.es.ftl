log-undo = Deshacer
log-redo = Rehacer
log-hint = Ayuda, nivel { $tier }
log-settings = Corrección automática { $autoCheck ->
        [true] activada
       *[false] desactivada
    }, consecuencias { $consequences ->
        [true] activadas
       *[false] desactivadas
    }
log-status-open = Sin terminar
log-status-full = Completo pero incorrecto
log-status-solved = Resuelto
log-status-revealed = Revelado
log-hints = { $count } { $count ->
        [one] ayuda
       *[other] ayudas
    }
log-mistakes-arithmetic = { $count } { $count ->
        [one] error
       *[other] errores
    } de cálculo
log-mistakes-logic = { $count } { $count ->
        [one] error
       *[other] errores
    } de lógica
log-mistakes-letter = { $count } { $count ->
        [one] letra equivocada
       *[other] letras equivocadas
    }
log-auto-checked = con corrección automática
log-mistake-arithmetic = Error de cálculo
log-mistake-logic = Error de lógica
log-mistake-letter = Letra equivocada
log-no-hint = No hay ninguna ayuda que dar.
log-hint-elsewhere = Las palabras son las mismas, pero señala otros lugares o es otro tipo de ayuda.
log-hint-unchecked = Esta ayuda no se puede comprobar: una partida guardada no lleva las respuestas del crucigrama.
