export-cli-about = publica un paquete en otro formato
export-cli-file = un paquete; - es la entrada estándar
export-cli-to = qué se crea: { $targets }
export-cli-output = el archivo o la carpeta que se escribe
export-cli-group = Con --to { $targets }
export-cli-no-target = Indica qué crear con --to: { $targets }.
export-cli-no-output = Indica dónde escribir con -o.
export-cli-stray-flag = { $flag } no se aplica a --to { $target }.
