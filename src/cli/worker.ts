import { parentPort } from 'node:worker_threads'
import type { ToEngine } from '@/host/protocol'
import { createEngineServer } from '@/node/serve'

const server = createEngineServer((reply) => parentPort?.postMessage(reply))
parentPort?.on('message', (request: ToEngine) => server.receive(request))
