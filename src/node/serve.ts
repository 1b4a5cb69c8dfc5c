import type { FromEngine } from '@/host/protocol'
import { EngineServer } from '@/host/server'
import { kinds } from '@/kinds'
import { readResource } from './resources'

/** An engine for every kind, in this thread. */
export function createEngineServer(send: (reply: FromEngine) => void): EngineServer {
  return new EngineServer(kinds, { send, readResource, defer: setImmediate })
}
