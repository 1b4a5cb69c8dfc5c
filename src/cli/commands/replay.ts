import type { Command } from 'commander'
import type { ProcessShell } from '../shell'

export function addReplay(program: Command, shell: ProcessShell): void {
  const { t } = shell
  program
    .command('replay')
    .description(t('replay-about'))
    .argument('<REPORT...>', t('replay-reports'))
    .option('--json', t('cli-json'))
    .action(async (reports: string[], { json = false }: { json?: boolean }) => {
      const { replayAll } = await import('../replay/replay-all')
      await replayAll(shell, reports, json)
    })
}
