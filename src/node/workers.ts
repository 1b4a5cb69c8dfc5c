import { Worker } from 'node:worker_threads'
import { EngineClient } from '@/host/client'
import type { FromEngine } from '@/host/protocol'
import { EngineLost, type Line } from '@/host/watched-engine'
import { createEngineServer } from './serve'

export interface RunningEngine {
  readonly client: EngineClient
  stop(): void
}

export function startEngineHere(): RunningEngine {
  const server = createEngineServer((reply) => client.receive(reply))
  const client: EngineClient = new EngineClient((request) => server.receive(request))
  return { client, stop: () => server.cancelAll() }
}

/** `script` is a build of `src/cli/worker.ts`. */
export function startEngineThread(script: string): RunningEngine {
  let hasDied = false
  const abandon = (): void => client.abandon(new EngineLost('stopped'))
  const client = new EngineClient((request) => (hasDied ? abandon() : line.send(request)))
  const line: Line = dialThread(
    script,
    (reply) => client.receive(reply),
    () => {
      hasDied = true
      abandon()
    },
  )
  return { client, stop: () => line.cut() }
}

export function dialThread(
  script: string,
  receive: (reply: FromEngine) => void,
  died: () => void,
  name?: string,
): Line {
  const worker = new Worker(script, { workerData: name }).on('message', receive).on('error', died)
  return { send: (request) => worker.postMessage(request), cut: () => void worker.terminate() }
}
