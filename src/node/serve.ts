import type { FromServer } from '@/jobs/protocol'
import { JobServer } from '@/jobs/server'
import { kinds } from '@/kinds'
import { readResource } from './resources'

/** A runner in this thread. */
export function createJobServer(send: (reply: FromServer) => void): JobServer {
  return new JobServer(kinds, { send, readResource, defer: setImmediate })
}

/** Fonts and PDF take a while to load, so only the runner named `publish` has them. */
export async function equip(server: JobServer, name: unknown): Promise<void> {
  if (name === 'publish') server.offer(name, (await import('@/publish/tasks')).publishTasks())
}
