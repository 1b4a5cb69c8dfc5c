import { parentPort, workerData } from 'node:worker_threads'
import type { ToServer } from '@/jobs/protocol'
import { createJobServer, equip } from '@/node/serve'

const server = createJobServer((reply) => parentPort?.postMessage(reply))
void equip(server, workerData).then(() =>
  parentPort?.on('message', (request: ToServer) => server.receive(request)),
)
