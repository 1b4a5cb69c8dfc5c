import type { Command } from 'commander'
import type { Explanation } from '@/core/kind/logic'
import { deductionVerdict } from '@/core/gates/verdict'
import { finish } from '@/core/work'
import type { GoodRecord } from '@/documents/records'
import { logicOf } from '@/jobs/tasks/common'
import { cliOf } from '../kind-clis'
import type { Shell } from '../kit/contract'
import type { ProcessShell } from '../shell'
import { eachRecord } from './each-record'

export function addExplain(program: Command, shell: ProcessShell): void {
  const { t } = shell
  program
    .command('explain')
    .description(t('cli-explain'))
    .argument('<FILE...>', t('cli-files'))
    .option('--json', t('cli-json'))
    .action((files: string[], { json = false }: { json?: boolean }) =>
      eachRecord(shell, files, json, (record) => {
        const logic = logicOf(record.kind)
        const explanation = finish(logic.explain(record.candidate.puzzle))
        if (explanation.end !== 'solved') shell.setStatus(1)
        const sentences = logic.narrate(record.candidate.puzzle, explanation, t)
        if (json) {
          const steps = explanation.steps.map((step, index) => ({ ...step, text: sentences[index] }))
          shell.print(JSON.stringify({ id: record.id, ...explanation, steps }))
        } else printExplanation(shell, record, explanation, sentences)
      }),
    )
}

function printExplanation(
  shell: Shell,
  record: GoodRecord,
  explanation: Explanation,
  sentences: string[],
): void {
  const { t } = shell
  const {
    kind,
    candidate: { puzzle },
  } = record
  const { steps, signals, score } = explanation
  const cli = cliOf(kind)
  const solved = explanation.end === 'solved'
  const verdict = deductionVerdict(explanation).map(({ text }) => t(text))
  if (solved) verdict.push(t('cli-score', { score }))

  const width = String(steps.length).length
  const blocks = [
    [`${record.id}: ${verdict.join(' · ')}`],
    [cli.draw({ puzzle, solution: solved ? logicOf(kind).deduced(puzzle, explanation) : undefined }, t)],
    steps.map(({ technique, stall }, index) => {
      const name = t(stall ? 'cli-step-after-stall' : 'cli-step', {
        technique: t(`${kind.id}-technique-${technique}`),
      })
      return `${String(index + 1).padStart(width)}. ${name} ${sentences[index]}`
    }),
    cli.conclude?.(puzzle, explanation, t) ?? [],
    Object.entries(signals).map(([name, value]) =>
      t('cli-signal', { name: t(`${kind.id}-signal-${name}`), value }),
    ),
  ]
  for (const lines of blocks) if (lines.length > 0) shell.print(`${lines.join('\n')}\n`)
}
