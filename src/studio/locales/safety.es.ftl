work-recovered = Gridwright no se cerró con normalidad. Se ha recuperado tu trabajo.
typing-recovered = Estabas escribiendo esto en «{ $label }»: { $text }
backup-failed = No se puede hacer la copia de seguridad de tu trabajo, así que guarda a menudo. { $detail }
recovery-damaged = No se puede leer la copia de seguridad de tu último trabajo. Se conserva en { $folder }
recovery-newer = Un Gridwright más reciente dejó una copia de seguridad de su trabajo, y podrá recuperarla. Sigue intacta en { $folder }
recovery-set-aside = Tu trabajo se conserva como «recovered.gridwright» en { $folder }
settings-newer = Tus preferencias son de un Gridwright más reciente, así que no se modifican. Lo que cambies aquí durará hasta que salgas.

file-changed = Otro programa ha modificado «{ $name }».
file-reload = Cargar su versión
file-gone = «{ $name }» se ha movido o eliminado. Guarda para conservar tu trabajo.

engine-gave-up = { $fault ->
        [hung] Un motor ha dejado de responder, y ha vuelto a pasar tras reiniciarlo.
       *[stopped] Un motor se ha detenido, y ha vuelto a pasar tras reiniciarlo.
    } Tu trabajo está intacto.
engine-report-save = Guardar un informe de error…
engine-report-name = informe-del-motor
engine-report-saved = Se ha guardado «{ $name }». Contiene el pasatiempo afectado y las listas de palabras que usa.
