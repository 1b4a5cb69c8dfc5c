import { join } from 'node:path'
import { packageRoot } from '@/node/resources'
import { startEngineHere, startEngineThread, type RunningEngine } from '@/node/workers'

/** The first engine runs in this thread, which would otherwise idle; a lone job so starts no thread. */
export function startEngines(count: number): RunningEngine[] {
  return Array.from({ length: count }, (_, index) => (index === 0 ? startEngineHere() : startWorker()))
}

export function startWorker(): RunningEngine {
  return startEngineThread(workerScript())
}

export function workerScript(): string {
  return join(packageRoot(), 'out/cli/worker.js')
}
