import type { Kind } from '@/core/kind'
import type { KindCli } from './kit/contract'

const clis = import.meta.glob<KindCli>('../kinds/*/cli/index.ts', { import: 'cli', eager: true })

export function cliOf(kind: Kind): KindCli {
  return clis[`../kinds/${kind.id}/cli/index.ts`]
}
