import { Worker } from 'node:worker_threads'
import { message } from '@/core/message'
import { EngineClient } from '@/host/client'
import type { FromEngine } from '@/host/protocol'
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
  const worker = new Worker(script)
  let hasDied = false
  const abandon = (): void => client.abandon(message('error-engine-stopped'))
  const client = new EngineClient((request) => (hasDied ? abandon() : worker.postMessage(request)))
  worker.on('message', (reply: FromEngine) => client.receive(reply))
  worker.on('error', () => {
    hasDied = true
    abandon()
  })
  return { client, stop: () => void worker.terminate() }
}
