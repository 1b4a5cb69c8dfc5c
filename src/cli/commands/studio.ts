import { once } from 'node:events'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { InputError, message, type Message } from '@/core/message'
import { sizeLimitOf } from '@/documents/puzzle-files'
import { kinds } from '@/kinds'
import { readBytes } from '@/node/files'
import { packageRoot } from '@/node/resources'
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
  const { launchStudio, lacksDisplay } = await import('@/node/runtime/launch')
  if (lacksDisplay()) throw new InputError(message('runtime-no-display'))

  const tell = (news: Message): void => shell.note(shell.t(news))
  const studio = launchStudio([packageRoot(), ...(file === undefined ? [] : [resolve(file)])], tell)
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => studio.kill(signal))
  await once(studio, 'exit')
  if (studio.exitCode) shell.setStatus(1)
}
