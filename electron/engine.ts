import { toEngineSchema } from '@/host/protocol'
import { kinds } from '@/kinds'
import { createEngineServer, equip } from '@/node/serve'

// The entry of a utility process. It serves one port, and ends with it.
process.parentPort.once('message', ({ data: name, ports: [port] }) => {
  const server = createEngineServer(kinds, (reply) => port.postMessage(reply))
  port.on('message', ({ data }) => {
    const request = toEngineSchema.safeParse(data).data
    if (request) server.receive(request)
  })
  port.on('close', () => process.exit())
  equip(server, name).then(
    () => port.start(),
    () => process.exit(1),
  )
})
