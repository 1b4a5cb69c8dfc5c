import type { Command } from 'commander'
import { outcomeOf } from '@/core/kind/logic'
import { countVerdict } from '@/core/gates/verdict'
import { finish } from '@/core/work'
import { advisorOf, logicOf } from '@/jobs/tasks/common'
import type { ProcessShell } from '../shell'
import { eachRecord } from './each-record'

export function addReview(program: Command, shell: ProcessShell): void {
  const { t } = shell
  program
    .command('review')
    .description(t('cli-review'))
    .argument('<FILE...>', t('cli-files'))
    .option('--json', t('cli-json'))
    .action((files: string[], { json = false }: { json?: boolean }) =>
      eachRecord(shell, files, json, ({ id, kind, candidate }) => {
        const count = finish(logicOf(kind).count(candidate.puzzle, 2))
        if (outcomeOf(count) !== 'unique') shell.setStatus(1)
        const advisor = advisorOf(kind)
        const review = finish(advisor.review(candidate))
        if (json)
          shell.print(JSON.stringify({ id, solutions: count.found, exact: count.exhausted, ...review }))
        else
          shell.print(
            [
              `${id}: ${t(countVerdict(count).text)}`,
              ...advisor.narrate(candidate.puzzle, review, t),
              '',
            ].join('\n'),
          )
      }),
    )
}
