import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { message } from '@/core/message'
import { EngineClient } from '@/host/client'
import type { FromEngine } from '@/host/protocol'
import { packageRoot } from '@/node/resources'
import { createEngineServer } from '@/node/serve'

export interface RunningEngine {
  readonly client: EngineClient
  stop(): void
}

/** The first engine runs in this thread, which would otherwise idle; a lone job so starts no thread. */
export function startEngines(count: number): RunningEngine[] {
  return Array.from({ length: count }, (_, index) => (index === 0 ? startHere() : startWorker()))
}

function startHere(): RunningEngine {
  const server = createEngineServer((reply) => client.receive(reply))
  const client: EngineClient = new EngineClient((request) => server.receive(request))
  return { client, stop: () => server.cancelAll() }
}

function startWorker(): RunningEngine {
  const worker = new Worker(join(packageRoot(), 'out/cli/worker.js'))
  const client = new EngineClient((request) => worker.postMessage(request))
  worker.on('message', (reply: FromEngine) => client.receive(reply))
  worker.on('error', () => client.abandon(message('error-engine-stopped')))
  return { client, stop: () => void worker.terminate() }
}
