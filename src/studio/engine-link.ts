import type { Attachment } from '@/documents/project'
import type { ToEngine } from '@/host/protocol'
import { SupervisedEngine } from '@/host/supervisor'
import type { Dial } from '@/host/watched-engine'
import { bridge } from './bridge'
import { useEngineFaults } from './state/engine-faults'

/** An engine in the utility process of this name. */
export class EngineLink extends SupervisedEngine {
  constructor(name: string, attachments: () => readonly Attachment[]) {
    super({
      dial: dialProcess(name),
      attachments,
      gaveUp: (request, fault) => useEngineFaults().tell(request, fault, attachments()),
    })
  }
}

function dialProcess(name: string): Dial {
  return (receive, closed) => {
    const early: ToEngine[] = []
    let port: MessagePort | undefined
    const stopWaiting = awaitPort(name, (arrived) => {
      port = arrived
      port.onmessage = (event): void => receive(event.data)
      port.addEventListener('close', closed)
      for (const request of early.splice(0)) port.postMessage(request)
    })
    bridge.startEngine(name).catch(closed)
    return {
      // What cannot be sent must fail its own request, and not the others that wait for the port.
      send: (request) => (port ? port.postMessage(request) : void early.push(structuredClone(request))),
      cut() {
        stopWaiting()
        port?.close()
        void bridge.stopEngine(name)
      },
    }
  }
}

/** Takes the port of the next process that main starts under this name. Gives a function that stops waiting. */
export function awaitPort(name: string, take: (port: MessagePort) => void): () => void {
  const stop = (): void => window.removeEventListener('message', onPort)
  const onPort = ({ source, data, ports }: MessageEvent<{ enginePort?: string } | null>): void => {
    if (source !== window || data?.enginePort !== name || ports.length !== 1) return
    stop()
    take(ports[0])
  }
  window.addEventListener('message', onPort)
  return stop
}
