about-title = Acerca de Gridwright
about-version = Versión { $version } · software libre con licencia MIT
about-others = Incluye estas obras de terceros
about-electron = Electron { $electron } y Chromium
about-electron-licenses = Electron tiene licencia MIT. Su texto y las licencias de Chromium y sus componentes vienen con Electron, en los archivos LICENSE.electron.txt (o LICENSE) y LICENSES.chromium.html.
about-close = Cerrar
