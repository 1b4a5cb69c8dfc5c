import type { Command } from 'commander'
import { InputError, message } from '@/core/messages'
import { TARGET_NAMES as names } from '@/publish/targets/names'
import { OUTLETS, type ExportFlags } from '../export/outlets'
import { oneOf, repeatable } from '../kit/flags'
import type { ProcessShell } from '../shell'

export function addExport(program: Command, shell: ProcessShell): void {
  const { t } = shell
  const command = program
    .command('export')
    .description(t('export-cli-about'))
    .argument('<BUNDLE>', t('export-cli-file'))
    .option('--to <TARGET>', t('export-cli-to', { targets: names.join(', ') }), oneOf('--to', names))
    .option('-o, --output <PATH>', t('export-cli-output'))
    .option('--title <TEXT>', t('bundle-flag-title'))
    .option(
      '--author <NAME>',
      t('bundle-flag-author'),
      repeatable((name) => [name]),
    )
    .option('--edition <VERSION>', t('bundle-flag-edition'))
    .option('--answers-from <FILE>', t('answers-from'))

  const flags = names.flatMap((name) => OUTLETS[name].flags(t).map((option) => ({ name, option })))
  const ownersOf = (key: string): string[] =>
    flags.filter(({ option }) => option.attributeName() === key).map(({ name }) => name)
  for (const { option } of flags) {
    if (command.options.some(({ long }) => long === option.long)) continue
    const targets = [...new Set(ownersOf(option.attributeName()))].join(', ')
    command.addOption(option.helpGroup(t('export-cli-group', { targets })))
  }

  command.action(async (file: string, { to, output }: Partial<ExportFlags>) => {
    if (to === undefined) throw new InputError(message('export-cli-no-target', { targets: names.join(', ') }))
    if (output === undefined) throw new InputError(message('export-cli-no-output'))
    for (const { option } of flags) {
      const key = option.attributeName()
      if (command.getOptionValueSource(key) === 'cli' && !ownersOf(key).includes(to))
        throw new InputError(message('export-cli-stray-flag', { flag: option.long ?? key, target: to }))
    }
    const { runExport } = await import('../export/run')
    await runExport(shell, file, command.opts<ExportFlags>())
  })
}
