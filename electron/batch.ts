import { join } from 'node:path'
import { batchOrderSchema, toBatchSchema } from '@/host/batch'
import { BatchDesk } from '@/node/batch/desk'
import { startEngineThread } from '@/node/workers'

// The entry of the batch's utility process. When its port closes, it stops the run in good order and ends.
process.parentPort.once('message', ({ data, ports: [port] }) => {
  const desk = new BatchDesk(
    batchOrderSchema.parse(data),
    (reply) => port.postMessage(reply),
    () => startEngineThread(join(import.meta.dirname, 'worker.js')),
  )
  port.on('message', (request) => void desk.receive(toBatchSchema.parse(request.data)))
  port.on('close', () => {
    void desk.receive({ type: 'set', state: 'cancelled' })
    void desk.over.then(() => process.exit())
  })
  port.start()
})
