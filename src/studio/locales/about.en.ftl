about-title = About Gridwright
about-version = Version { $version } · free software under the MIT licence
about-others = It includes this work by others
about-electron = Electron { $electron } and Chromium
about-electron-licenses = Electron is under the MIT licence. Its text, and the licences of Chromium and its parts, come with Electron, in the files LICENSE.electron.txt (or LICENSE) and LICENSES.chromium.html.
about-close = Close
