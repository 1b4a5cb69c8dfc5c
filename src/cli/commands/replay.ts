import type { Command } from 'commander'
import { repeatable } from '../kit/flags'
import type { ProcessShell } from '../shell'

export function addReplay(program: Command, shell: ProcessShell): void {
  const { t } = shell
  program
    .command('replay')
    .description(t('replay-about'))
    .argument('<REPORT...>', t('replay-reports'))
    .option(
      '--bundle <FILE>',
      t('replay-bundle'),
      repeatable((file) => [file]),
    )
    .option('--json', t('cli-json'))
    .action(
      async (reports: string[], { json = false, bundle = [] }: { json?: boolean; bundle?: string[] }) => {
        const { replayAll } = await import('../replay/replay-all')
        await replayAll(shell, reports, bundle, json)
      },
    )
}
