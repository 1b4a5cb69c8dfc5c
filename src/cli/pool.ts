import { join } from 'node:path'
import type { Kind } from '@/core/kind'
import { packageRoot } from '@/node/resources'
import { startEngineHere, startEngineThread, type RunningEngine } from '@/node/workers'

/** The first engine runs in this thread, which would otherwise idle; a lone job so starts no thread. */
export function startEngines(kinds: readonly Kind[], count: number): RunningEngine[] {
  return Array.from({ length: count }, (_, index) => (index === 0 ? startEngineHere(kinds) : startWorker()))
}

export function startWorker(): RunningEngine {
  return startEngineThread(workerScript())
}

export function workerScript(): string {
  return join(packageRoot(), 'out/cli/worker.cjs')
}
