runtime-downloading = Descargando Electron…
runtime-falling-back =
    No se ha podido descargar Electron. { $cause }
    Se recurre a la versión de conda-forge…
runtime-using-conda = Se usa Electron { $version } de conda-forge, en { $folder }. Borra esa carpeta para volver a intentar la descarga oficial.
runtime-bad-override = ELECTRON_OVERRIDE_DIST_PATH está definida, pero no existe { $path }.
runtime-no-download =
    No se ha podido descargar Electron. { $cause }
    También puedes indicar en ELECTRON_OVERRIDE_DIST_PATH una carpeta que contenga Electron.
runtime-no-micromamba =
    No se ha podido descargar Electron. { $cause }
    Con micromamba en el PATH, se traería de conda-forge. También puedes indicar en ELECTRON_OVERRIDE_DIST_PATH una carpeta que contenga Electron.
runtime-conda-failed =
    Tampoco se ha podido traer Electron de conda-forge. { $cause }
    También puedes indicar en ELECTRON_OVERRIDE_DIST_PATH una carpeta que contenga Electron.
runtime-cause = La causa: { $detail }
runtime-with-proxy = La causa, con un proxy definido en { $proxy }: { $detail }
runtime-no-space = El disco está lleno: { $detail }
runtime-wrong-checksum = El archivo recibido tiene una suma de verificación incorrecta y se ha descartado. Puede que un espejo o un proxy lo haya alterado.
runtime-no-carrier = El canal no ofrece { $name }, que contiene Electron.
runtime-installing = Instalando paquetes del sistema: { $packages }
runtime-missing = A este sistema le falta { $missing }. Ejecuta: { $command }
runtime-missing-unknown-system = A este sistema le falta { $missing }. Instálalo con su gestor de paquetes.
runtime-no-display = El estudio necesita una pantalla, y ni DISPLAY ni WAYLAND_DISPLAY están definidas.
