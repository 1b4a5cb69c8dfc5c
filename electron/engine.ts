import { toEngineSchema } from '@/host/protocol'
import { createEngineServer } from '@/node/serve'

// The entry of a utility process. It serves one port, and ends with it.
process.parentPort.once('message', ({ data: name, ports: [port] }) => {
  const server = createEngineServer((reply) => port.postMessage(reply))
  port.on('message', ({ data }) => {
    const request = toEngineSchema.safeParse(data).data
    if (request) server.receive(request)
  })
  port.on('close', () => process.exit())
  // Fonts and PDF take a while to load, so only the engine that prints has them.
  if (name !== 'print') port.start()
  else {
    import('@/print/tasks').then(
      ({ printTasks }) => {
        server.offer('print', printTasks())
        port.start()
      },
      () => process.exit(1),
    )
  }
})
