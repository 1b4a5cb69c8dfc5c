import { constants, setPriority } from 'node:os'
import { toServerSchema } from '@/jobs/protocol'
import { createJobServer, equip } from '@/node/serve'

// The entry of a utility process. It serves one port, and ends with it.
process.parentPort.once('message', ({ data: name, ports: [port] }) => {
  // Advice and generation must not take a core from the window, or from the runner that answers its keys.
  if (name === 'background') setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
  const server = createJobServer((reply) => port.postMessage(reply))
  port.on('message', ({ data }) => {
    const request = toServerSchema.safeParse(data).data
    if (request) server.receive(request)
  })
  port.on('close', () => process.exit())
  equip(server, name).then(
    () => port.start(),
    () => process.exit(1),
  )
})
