import { basename } from 'node:path'
import type { Command } from 'commander'
import { compareBundles, tally } from '@/publish/compare'
import { readBundle, type Bundle } from '@/documents/read-bundle'
import { kinds } from '@/kinds'
import type { Shell } from '../kit/contract'
import { drawTable } from '../kit/table'
import { readWith } from '../read-file'

export function addCompare(program: Command, shell: Shell): void {
  const { t } = shell
  program
    .command('compare')
    .description(t('compare-about'))
    .argument('<EARLIER>', t('compare-earlier'))
    .argument('<LATER>', t('compare-later'))
    .option('--json', t('compare-json'))
    .action(async (earlier: string, later: string, { json = false }: { json?: boolean }) => {
      const read = (file: string): Promise<Bundle> =>
        readWith(shell, file, (text) => readBundle(kinds, text, basename(file)))
      report(shell, await read(earlier), await read(later), json)
    })
}

function report(shell: Shell, earlier: Bundle, later: Bundle, json: boolean): void {
  const { t } = shell
  const comparison = compareBundles(earlier.entries, later.entries)
  const { differences, reordered } = comparison
  if (differences.length > 0 || reordered) shell.setStatus(1)
  if (json) for (const difference of differences) shell.print(JSON.stringify(difference))
  else if (differences.length > 0) {
    const rows = differences.map(({ id, change, title = '', parts }) => [
      t(`compare-${change}`),
      id,
      title.replace(/\s+/g, ' '),
      parts.map((part) => t(`compare-part-${part}`)).join(', '),
    ])
    shell.print(
      drawTable([['change', 'id', 'title', 'parts'].map((name) => t(`compare-column-${name}`)), ...rows]),
    )
  }
  const say = (line: string): void => (json ? shell.note(line) : shell.print(line))
  say(t('compare-summary', tally(comparison)))
  if (reordered) say(t('compare-reordered'))
  const { version } = later.header
  if (differences.length > 0 && version !== undefined && version === earlier.header.version) {
    say(t('compare-same-version', { version }))
  }
}
