import { Worker } from 'node:worker_threads'
import { JobClient } from '@/jobs/client'
import type { FromServer } from '@/jobs/protocol'
import { RunnerLost, type Line } from '@/jobs/watched-runner'
import { createJobServer } from './serve'

export interface StartedRunner {
  readonly client: JobClient
  stop(): void
}

export function startRunnerHere(): StartedRunner {
  const server = createJobServer((reply) => client.receive(reply))
  const client: JobClient = new JobClient((request) => server.receive(request))
  return { client, stop: () => server.cancelAll() }
}

/** `script` is a build of `src/cli/worker.ts`. */
export function startRunnerThread(script: string): StartedRunner {
  let hasDied = false
  const abandon = (): void => client.abandon(new RunnerLost('stopped'))
  const client = new JobClient((request) => (hasDied ? abandon() : line.send(request)))
  const line: Line = dialThread(
    script,
    (reply) => client.receive(reply),
    () => {
      hasDied = true
      abandon()
    },
  )
  return { client, stop: () => line.cut() }
}

export function dialThread(
  script: string,
  receive: (reply: FromServer) => void,
  died: () => void,
  name?: string,
): Line {
  const worker = new Worker(script, { workerData: name }).on('message', receive).on('error', died)
  return { send: (request) => worker.postMessage(request), cut: () => void worker.terminate() }
}
