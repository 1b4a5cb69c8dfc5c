import type { Attachment } from '@/documents/project'
import type { ToServer } from '@/jobs/protocol'
import { SupervisedRunner } from '@/jobs/supervisor'
import type { Dial } from '@/jobs/watched-runner'
import { bridge } from '../bridge'
import { useRunnerFaults } from './faults'

/** A runner in the utility process of this name. */
export class ProcessRunner extends SupervisedRunner {
  constructor(name: string, attachments: () => readonly Attachment[]) {
    super({
      dial: dialProcess(name),
      attachments,
      gaveUp: (request, fault) => useRunnerFaults().tell(request, fault, attachments()),
    })
  }
}

function dialProcess(name: string): Dial {
  return (receive, closed) => {
    const early: ToServer[] = []
    let port: MessagePort | undefined
    const stopWaiting = awaitPort(name, (arrived) => {
      port = arrived
      port.onmessage = (event): void => receive(event.data)
      port.addEventListener('close', closed)
      for (const request of early.splice(0)) port.postMessage(request)
    })
    bridge.startProcess(name).catch(closed)
    return {
      // What cannot be sent must fail its own request, and not the others that wait for the port.
      send: (request) => (port ? port.postMessage(request) : void early.push(structuredClone(request))),
      cut() {
        stopWaiting()
        port?.close()
        void bridge.stopProcess(name)
      },
    }
  }
}

/** Takes the port of the next process that main starts under this name. Gives a function that stops waiting. */
export function awaitPort(name: string, take: (port: MessagePort) => void): () => void {
  const stop = (): void => window.removeEventListener('message', onPort)
  const onPort = ({ source, data, ports }: MessageEvent<{ processPort?: string } | null>): void => {
    if (source !== window || data?.processPort !== name || ports.length !== 1) return
    stop()
    take(ports[0])
  }
  window.addEventListener('message', onPort)
  return stop
}
