import type { ToEngine } from '@/host/protocol'
import { createEngineServer } from '@/node/serve'

// The entry of a utility process. It serves one port, and ends with it.
process.parentPort.once('message', ({ ports: [port] }) => {
  const server = createEngineServer((reply) => port.postMessage(reply))
  port.on('message', ({ data }: { data: ToEngine }) => server.receive(data))
  port.on('close', () => process.exit())
  port.start()
})
