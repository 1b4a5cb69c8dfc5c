import { join } from 'node:path'
import { batchOrderSchema, toBatchSchema } from '@/batch/protocol'
import { BatchServer } from '@/batch/node/server'
import { startRunnerThread } from '@/node/workers'

// The entry of the batch's utility process. When its port closes, it stops the run in good order and ends.
process.parentPort.once('message', ({ data, ports: [port] }) => {
  const server = new BatchServer(
    batchOrderSchema.parse(data),
    (reply) => port.postMessage(reply),
    () => startRunnerThread(join(import.meta.dirname, 'worker.js')),
  )
  port.on('message', (request) => void server.receive(toBatchSchema.parse(request.data)))
  port.on('close', () => {
    void server.receive({ type: 'set', state: 'cancelled' })
    void server.over.then(() => process.exit())
  })
  port.start()
})
