import type { Command } from 'commander'
import { wholeNumber } from '../kit/flags'
import type { ProcessShell } from '../shell'
import type { BatchFlags } from './run-plan'

const MAX_JOBS = 256

export function addBatch(program: Command, shell: ProcessShell): void {
  const { t } = shell
  program
    .command('batch')
    .description(t('cli-batch'))
    .argument('<PLAN>', t('cli-batch-plan'))
    .option('-o, --output <FILE>', t('cli-batch-output'))
    .option('--jobs <N>', t('cli-batch-jobs'), wholeNumber('--jobs', 1, MAX_JOBS))
    .option('--against <BUNDLE...>', t('cli-batch-against'))
    .option('--fallback <BUNDLE>', t('cli-batch-fallback'))
    .option('--attach <FILE...>', t('cli-batch-attach'))
    .option('--restart', t('cli-batch-restart'))
    .action(async (file: string, flags: BatchFlags) =>
      (await import('./run-plan')).runPlan(shell, file, flags),
    )
}
