import { join } from 'node:path'
import { MessageChannelMain, utilityProcess, type WebContents } from 'electron'
import { pathsIn, type BatchOrder } from '@/batch/protocol'
import type { UserFiles } from '../files'

/** Starts a process for one order. It takes its paths from main alone, and the window can then only steer it. */
export function startBatch(contents: WebContents, files: UserFiles, order: BatchOrder): void {
  for (const path of pathsIn(order)) files.check(path)
  const { port1, port2 } = new MessageChannelMain()
  const batch = utilityProcess.fork(join(import.meta.dirname, 'batch.js'), [], {
    serviceName: 'Gridwright batch',
  })
  batch.postMessage(order, [port1])
  contents.postMessage('process-port', 'batch', [port2])
}
