import { join } from 'node:path'
import { MessageChannelMain, utilityProcess, type WebContents } from 'electron'

/** Starts an engine process and joins it to a window. After that, main has no part in their talk. */
export function startEngine(contents: WebContents, name: string): void {
  const { port1, port2 } = new MessageChannelMain()
  const engine = utilityProcess.fork(join(import.meta.dirname, 'engine.js'), [], {
    serviceName: `Gridwright ${name}`,
  })
  engine.postMessage('port', [port1])
  contents.postMessage('engine-port', name, [port2])
}
