import type { Command } from 'commander'
import { outcomeOf, type Count } from '@/core/kind/logic'
import { countVerdict } from '@/core/gates/verdict'
import { finish } from '@/core/work'
import type { GoodRecord } from '@/documents/records'
import { logicOf } from '@/jobs/tasks/common'
import { cliOf } from '../kind-clis'
import type { Shell } from '../kit/contract'
import { wholeNumber } from '../kit/flags'
import type { ProcessShell } from '../shell'
import { eachRecord } from './each-record'

const DEFAULT_LIMIT = 2

export function addCheck(program: Command, shell: ProcessShell): void {
  const { t } = shell
  program
    .command('check')
    .description(t('cli-check'))
    .argument('<FILE...>', t('cli-files'))
    .option('--limit <N>', t('cli-check-limit'), wholeNumber('--limit', 1, Number.MAX_SAFE_INTEGER))
    .option('--json', t('cli-json'))
    .action((files: string[], { limit = DEFAULT_LIMIT, json = false }: { limit?: number; json?: boolean }) =>
      eachRecord(shell, files, json, (record) => {
        const count = finish(logicOf(record.kind).count(record.candidate.puzzle, limit))
        const unique = outcomeOf(count) === 'unique'
        if (!unique) shell.setStatus(1)
        const solution = unique ? count.solutions[0] : undefined
        // Stopping at the limit is an answer. Giving up before it is none.
        const unknown = (!count.exhausted && count.found < limit) || undefined
        if (json)
          shell.print(
            JSON.stringify({
              id: record.id,
              solutions: count.found,
              exact: count.exhausted,
              unknown,
              solution,
            }),
          )
        else printCount(shell, record, count, solution)
      }),
    )
}

function printCount(
  shell: Shell,
  { id, kind, candidate }: GoodRecord,
  count: Count,
  solution: unknown,
): void {
  shell.print(`${id}: ${shell.t(countVerdict(count).text)}\n`)
  shell.print(`${cliOf(kind).draw({ puzzle: candidate.puzzle, solution }, shell.t)}\n`)
}
