import { parentPort, workerData } from 'node:worker_threads'
import type { ToEngine } from '@/host/protocol'
import { createEngineServer, equip } from '@/node/serve'

const server = createEngineServer((reply) => parentPort?.postMessage(reply))
void equip(server, workerData).then(() =>
  parentPort?.on('message', (request: ToEngine) => server.receive(request)),
)
