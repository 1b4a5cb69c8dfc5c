import { LOCALES } from '@/core/translator'
import { finish } from '@/core/work'
import { kinds } from '@/kinds'
import { BUILT_PLAYER } from '@/player/web/built-player'
import { collect, countUnanswered, writePage } from '@/player/web/write-page'
import type { ExportJob } from './target'

export async function run({ bundle, output, command, shell }: ExportJob): Promise<void> {
  const locale = LOCALES.find((known) => known === command.getOptionValue('locale'))
  const page = writePage(BUILT_PLAYER, { ...finish(collect(kinds, bundle)), locale })
  const unanswered = countUnanswered(kinds, bundle.entries)
  if (unanswered > 0) shell.note(shell.t('page-unanswered', { count: unanswered }))
  if (output === '-') {
    process.stdout.write(page)
    return
  }
  await shell.writeFile(output, page)
  shell.note(shell.t('page-saved', { file: output, count: bundle.entries.length }))
}
