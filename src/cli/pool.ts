import { join } from 'node:path'
import { packageRoot } from '@/node/resources'
import { startRunnerHere, startRunnerThread, type StartedRunner } from '@/node/workers'

/** The first runner runs in this thread, which would otherwise idle; a lone job so starts no thread. */
export function startRunners(count: number): StartedRunner[] {
  return Array.from({ length: count }, (_, index) => (index === 0 ? startRunnerHere() : startWorker()))
}

export function startWorker(): StartedRunner {
  return startRunnerThread(workerScript())
}

export function workerScript(): string {
  return join(packageRoot(), 'out/cli/worker.js')
}
