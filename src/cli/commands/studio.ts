import { resolve } from 'node:path'
import type { Command } from 'commander'
import { sizeLimitOf } from '@/documents/puzzle-files'
import { kinds } from '@/kinds'
import { readBytes } from '@/node/files'
import { provideElectron } from '@/node/runtime/electron'
import { requireDisplay, runStudio } from '@/node/runtime/launch'
import type { Shell } from '../kit/contract'

export function addStudio(program: Command, shell: Shell): void {
  program
    .command('studio')
    .description(shell.t('cli-studio'))
    .argument('[FILE]', shell.t('cli-studio-file'))
    .action((file?: string) => openStudio(shell, file))
}

async function openStudio(shell: Shell, file?: string): Promise<void> {
  if (file !== undefined) await readBytes(resolve(file), sizeLimitOf(kinds, file))
  requireDisplay()
  const electron = await provideElectron((news) => shell.note(shell.t(news)))
  if (!(await runStudio(electron, file))) shell.setStatus(1)
}
