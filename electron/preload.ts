import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, Notice } from '@/host/bridge'

const bridge: Bridge = {
  start: () => ipcRenderer.invoke('start'),
  chooseFile: (type) => ipcRenderer.invoke('chooseFile', type),
  readFile: (path) => ipcRenderer.invoke('readFile', path),
  saveFile: (request) => ipcRenderer.invoke('saveFile', request),
  rememberFile: (path) => ipcRenderer.invoke('rememberFile', path),
  askToSave: (name) => ipcRenderer.invoke('askToSave', name),
  setPreferences: (preferences) => ipcRenderer.invoke('setPreferences', preferences),
  setWindowState: (state) => ipcRenderer.invoke('setWindowState', state),
  startEngine: (name) => ipcRenderer.invoke('startEngine', name),
  closeWindow: () => ipcRenderer.invoke('closeWindow'),
  listen: (listener) => void ipcRenderer.on('notice', (_event, notice: Notice) => listener(notice)),
}
contextBridge.exposeInMainWorld('gridwright', bridge)

// A port cannot cross the context bridge, but it can cross as a window message.
ipcRenderer.on('engine-port', (event, name: string) =>
  window.postMessage({ enginePort: name }, '*', event.ports),
)
