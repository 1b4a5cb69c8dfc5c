runtime-downloading = Downloading Electron…
runtime-falling-back =
    Electron could not be downloaded. { $cause }
    Falling back to the runtime from conda-forge…
runtime-using-conda = Using Electron { $version } from conda-forge, in { $folder }. Delete that folder to try Electron’s own download again.
runtime-bad-override = ELECTRON_OVERRIDE_DIST_PATH is set, but there is no { $path }.
runtime-no-download =
    Electron could not be downloaded. { $cause }
    You can also set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron.
runtime-no-micromamba =
    Electron could not be downloaded. { $cause }
    With micromamba on the PATH, it would be fetched from conda-forge instead. You can also set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron.
runtime-conda-failed =
    Electron could not be fetched from conda-forge either. { $cause }
    You can also set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron.
runtime-cause = The cause: { $detail }
runtime-with-proxy = The cause, with a proxy set in { $proxy }: { $detail }
runtime-no-space = The disk is full: { $detail }
runtime-wrong-checksum = The file that arrived has the wrong checksum, so it was thrown away. A mirror or proxy may have changed it.
runtime-no-carrier = The channel does not list { $name }, which holds Electron.
runtime-installing = Installing system packages: { $packages }
runtime-missing = This system lacks { $missing }. Run: { $command }
runtime-missing-unknown-system = This system lacks { $missing }. Install them with its package manager.
runtime-no-display = The studio needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.
