file-error = { $code ->
        [ENOENT] No existe ese archivo o carpeta.
        [ENOTDIR] No existe ese archivo o carpeta.
        [EISDIR] Es una carpeta, no un archivo.
        [EACCES] Permiso denegado.
        [EPERM] Permiso denegado.
        [EROFS] El disco es de solo lectura.
        [ENOSPC] El disco está lleno.
        [EDQUOT] Tu cuota de disco está llena.
        [EFBIG] El disco no admite un archivo tan grande.
        [ELOOP] Este enlace se apunta a sí mismo.
        [ENAMETOOLONG] El nombre es demasiado largo.
       *[other] El sistema ha rechazado la operación ({ $code }).
    }
file-not-chosen = { $path }: El estudio solo abre los archivos que tú eliges.
file-bad-name = «{ $name }» no puede ser el nombre de un archivo de la carpeta.
file-is-link = «{ $name }» es un enlace que podría salir de la carpeta, así que no se ha escrito nada.
file-is-project = Es un proyecto de Gridwright y se perdería. No se ha escrito nada; elige otro nombre.
file-is-input = Este archivo se ha leído como entrada y su contenido se perdería. No se ha escrito nada; elige otro nombre.
file-written-twice = Dos resultados irían a este mismo archivo. No se ha escrito nada; da a cada uno su propio nombre.
