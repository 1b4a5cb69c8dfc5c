import { join } from 'node:path'
import { MessageChannelMain, utilityProcess, type UtilityProcess, type WebContents } from 'electron'

/** A window's job processes, one to a name. */
export class JobProcesses {
  private readonly running = new Map<string, UtilityProcess>()

  constructor(private readonly contents: WebContents) {
    contents.on('render-process-gone', () => this.stopAll()).on('destroyed', () => this.stopAll())
  }

  /** Starts a process and joins it to the window. After that, main has no part in their talk. */
  start(name: string): void {
    this.stop(name)
    const { port1, port2 } = new MessageChannelMain()
    const runner = utilityProcess.fork(join(import.meta.dirname, 'job-process.js'), [], {
      serviceName: `Gridwright ${name}`,
    })
    this.running.set(name, runner)
    runner.postMessage(name, [port1])
    this.contents.postMessage('process-port', name, [port2])
  }

  stop(name: string): void {
    const pid = this.running.get(name)?.pid
    this.running.delete(name)
    try {
      // One that hangs would heed neither its port's closing nor a gentler signal.
      if (pid !== undefined) process.kill(pid, 'SIGKILL')
    } catch {
      // It had ended already.
    }
  }

  private stopAll(): void {
    for (const name of this.running.keys()) this.stop(name)
  }
}
