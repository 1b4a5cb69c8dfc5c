import type { Command } from 'commander'
import { InputError, message } from '@/core/message'
import { bundleOptions, csvOptions, feedOptions } from '../export/data-options'
import { addEditionOptions, readEdition } from '../export/edition'
import { htmlOptions } from '../export/html-options'
import { pdfFlags, svgFlags } from '../export/print-flags'
import type { ExportTarget } from '../export/target'
import { oneOf } from '../kit/flags'
import type { ProcessShell } from '../shell'

const TARGETS: Readonly<Record<string, ExportTarget>> = {
  pdf: { options: pdfFlags, load: () => import('../export/pdf') },
  svg: { options: svgFlags, load: () => import('../export/svg') },
  bundle: { options: bundleOptions, load: () => import('../export/bundle') },
  csv: { options: csvOptions, load: () => import('../export/csv') },
  feed: { options: feedOptions, load: () => import('../export/feed') },
  html: { options: htmlOptions, load: () => import('../export/html') },
}

export function addExport(program: Command, shell: ProcessShell): void {
  const { t } = shell
  const names = Object.keys(TARGETS)
  const command = program
    .command('export')
    .description(t('export-cli-about'))
    .argument('<BUNDLE>', t('export-cli-file'))
    .option('--to <TARGET>', t('export-cli-to', { targets: names.join(', ') }), oneOf('--to', names))
    .option('-o, --output <PATH>', t('export-cli-output'))
  addEditionOptions(command, t)

  const flags = names.flatMap((name) =>
    (TARGETS[name].options?.(t) ?? []).map((option) => ({ name, option })),
  )
  const ownersOf = (key: string): string[] =>
    flags.filter(({ option }) => option.attributeName() === key).map(({ name }) => name)
  for (const { option } of flags) {
    if (command.options.some(({ long }) => long === option.long)) continue
    const targets = [...new Set(ownersOf(option.attributeName()))].join(', ')
    command.addOption(option.helpGroup(t('export-cli-group', { targets })))
  }

  command.action(async (file: string, { to, output }: { to?: string; output?: string }) => {
    if (to === undefined) throw new InputError(message('export-cli-no-target', { targets: names.join(', ') }))
    if (output === undefined) throw new InputError(message('export-cli-no-output'))
    for (const { option } of flags) {
      const key = option.attributeName()
      if (command.getOptionValueSource(key) === 'cli' && !ownersOf(key).includes(to))
        throw new InputError(message('export-cli-stray-flag', { flag: option.long ?? key, target: to }))
    }
    const bundle = await readEdition(shell, file, command)
    await (await TARGETS[to].load()).run({ bundle, file, output, command, shell })
  })
}
