import type { Kind } from '@/core/kind'
import clis from '@/kinds/registry?cli'
import type { KindCli } from './kit/contract'

export function cliOf(kind: Kind): KindCli {
  return clis[kind.id]
}
