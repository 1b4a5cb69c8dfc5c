import type { FromEngine } from '@/host/protocol'
import { EngineServer } from '@/host/server'
import { kinds } from '@/kinds'
import { readResource } from './resources'

/** An engine in this thread. */
export function createEngineServer(send: (reply: FromEngine) => void): EngineServer {
  return new EngineServer(kinds, { send, readResource, defer: setImmediate })
}

/** Fonts and PDF take a while to load, so only the engine named `publish` has them. */
export async function equip(server: EngineServer, name: unknown): Promise<void> {
  if (name === 'publish') server.offer(name, (await import('@/publish/tasks')).publishTasks())
}
