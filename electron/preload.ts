import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, Notice } from '@/bridge/requests'

// A file may be dropped or handed over while the page is still starting.
const unheard: Notice[] = []
let hear = (notice: Notice): void => void unheard.push(notice)
ipcRenderer.on('notice', (_event, notice: Notice) => hear(notice))

const bridge: Bridge = {
  start: () => ipcRenderer.invoke('start'),
  chooseFile: (type) => ipcRenderer.invoke('chooseFile', type),
  choosePath: (type) => ipcRenderer.invoke('choosePath', type),
  readFile: (path) => ipcRenderer.invoke('readFile', path),
  saveFile: (request) => ipcRenderer.invoke('saveFile', request),
  saveFiles: (requests) => ipcRenderer.invoke('saveFiles', requests),
  chooseSavePath: (type, suggestedName, standsInFor) =>
    ipcRenderer.invoke('chooseSavePath', { type, suggestedName, standsInFor }),
  chooseFolder: () => ipcRenderer.invoke('chooseFolder'),
  saveFolder: (request) => ipcRenderer.invoke('saveFolder', request),
  stampOf: (path) => ipcRenderer.invoke('stampOf', path),
  keepBackup: (backup) => ipcRenderer.invoke('keepBackup', backup),
  rememberFile: (path) => ipcRenderer.invoke('rememberFile', path),
  askToSave: (name) => ipcRenderer.invoke('askToSave', name),
  askToAbandon: () => ipcRenderer.invoke('askToAbandon'),
  editText: (command) => ipcRenderer.invoke('editText', command),
  setPreferences: (preferences) => ipcRenderer.invoke('setPreferences', preferences),
  setWindowState: (state) => ipcRenderer.invoke('setWindowState', state),
  startProcess: (name) => ipcRenderer.invoke('startProcess', name),
  stopProcess: (name) => ipcRenderer.invoke('stopProcess', name),
  startBatch: (order) => ipcRenderer.invoke('startBatch', order),
  licenses: () => ipcRenderer.invoke('licenses'),
  closeWindow: () => ipcRenderer.invoke('closeWindow'),
  listen(listener) {
    hear = listener
    for (const notice of unheard.splice(0)) listener(notice)
  },
}
contextBridge.exposeInMainWorld('gridwright', bridge)

// A port cannot cross the context bridge, but it can cross as a window message.
ipcRenderer.on('process-port', (event, name: string) =>
  window.postMessage({ processPort: name }, '*', event.ports),
)

// Drops are taken here, out of the page's reach, so that only a real one makes a file readable.
function takeFiles(event: DragEvent): void {
  if (!event.isTrusted || !event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  event.stopPropagation()
  if (event.type !== 'drop') return
  const paths = [...event.dataTransfer.files].map((file) => webUtils.getPathForFile(file))
  void ipcRenderer.invoke('dropFiles', paths.filter(Boolean))
}
window.addEventListener('dragover', takeFiles, { capture: true })
window.addEventListener('drop', takeFiles, { capture: true })
