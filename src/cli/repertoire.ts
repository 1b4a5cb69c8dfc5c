import type { Command } from 'commander'
import type { Kind } from '@/core/kind'
import { addGenerate } from './commands/generate'
import type { KindCli } from './kit/contract'
import type { ProcessShell } from './shell'

/** The kinds and the commands that a run has loaded. */
export interface Repertoire {
  readonly kinds: readonly Kind[]
  readonly addCommands: (program: Command, shell: ProcessShell) => void
}

const kindModules = import.meta.glob<Record<string, Kind>>('../kinds/*/index.ts')
const clis = import.meta.glob<KindCli>('../kinds/*/cli/index.ts', { import: 'cli' })

/** Loading everything takes longer than making a puzzle, so `generate KIND` gets only its own kind. */
export async function repertoireFor([command, id]: readonly string[]): Promise<Repertoire> {
  const path = `../kinds/${id}/index.ts`
  if (command !== 'generate' || !(path in kindModules)) {
    const [{ kinds }, { addCommands }] = await Promise.all([import('@/kinds'), import('./commands')])
    return { kinds, addCommands }
  }

  const kind = (await kindModules[path]())[id]
  const cli = await clis[`../kinds/${id}/cli/index.ts`]()
  return { kinds: [kind], addCommands: (program, shell) => addGenerate(program, shell, [{ kind, cli }]) }
}
