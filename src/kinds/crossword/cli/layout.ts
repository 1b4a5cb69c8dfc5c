import type { Command } from 'commander'
import type { Shell } from '@/cli/kit/contract'
import { wholeNumber } from '@/cli/kit/flags'
import { drawTable } from '@/cli/kit/table'
import { hashValue } from '@/core/hash'
import { InputError, message, type Message } from '@/core/messages'
import type { GateRun } from '@/core/gates/run'
import type { Translate } from '@/core/messages/translator'
import { callerFor, type JobRunner } from '@/jobs/runner'
import { freshSeed } from '@/jobs/fresh-seed'
import type { CommonTasks } from '@/jobs/tasks/common'
import type { VocabularyLayout, vocabularyTasks } from '../engine/vocabulary'
import type { Vocabulary } from '../formats/vocabulary'
import { lettersOf } from '../rules/letters'

interface LayoutFlags {
  readonly seed?: string
  readonly answerColumn?: number
  readonly sheet?: string
  readonly output?: string
}

const LAST_COLUMN = 100
const PREVIEW_WIDTH = 50

export function addLayoutCommand(program: Command, shell: Shell): void {
  const { t } = shell
  program
    .command('layout')
    .description(t('crossword-layout'))
    .argument('<LIST>', t('crossword-layout-list'))
    .option('--seed <TEXT>', t('crossword-layout-seed'))
    .option(
      '--answer-column <N>',
      t('crossword-layout-column'),
      wholeNumber('--answer-column', 1, LAST_COLUMN),
    )
    .option('--sheet <NAME>', t('crossword-layout-sheet'))
    .option('-o, --output <FILE>', t('cli-generate-output'))
    .action((file: string, flags: LayoutFlags) => layOutFile(shell, file, flags))
}

async function layOutFile(shell: Shell, file: string, flags: LayoutFlags): Promise<void> {
  const { seed = freshSeed(), answerColumn, sheet, output } = flags
  const input = { text: await shell.readTable(file, { limit: 'puzzleFileMiB', sheet }), seed, answerColumn }
  await shell.checkOutputs(output)
  const results = shell.inParallel([input], 1, async (table, runner) => {
    const layout = await callerFor<typeof vocabularyTasks>(runner, 'crossword')('layOutVocabulary', table)
    return { layout, gateRun: await prove(layout, runner) }
  })
  for await (const { layout, gateRun } of results) {
    const { vocabulary, leftOut, candidate } = layout
    const noteAt = (line: number, text: Message): void =>
      shell.note(shell.t('crossword-layout-at', { file, line, text }))
    for (const note of vocabulary.notes) shell.note(shell.t(note))
    if (vocabulary.rows.length > 0) shell.note(drawPreview(vocabulary, shell.t))
    for (const row of vocabulary.rows.filter((each) => each.type === 'usable')) {
      if (row.respelling) noteAt(row.line, row.respelling)
      for (const warning of row.warnings) noteAt(row.line, warning)
    }
    for (const { line, reason } of leftOut) noteAt(line, message('crossword-layout-left-out', { reason }))

    if (!candidate || !gateRun) {
      const cause = vocabulary.clueColumn === undefined || leftOut.length === 0 ? 'nothing' : 'none-usable'
      throw new InputError(message(`crossword-layout-${cause}`, { file }))
    }
    if (gateRun.type === 'withheld') {
      shell.note(shell.t(gateRun.gate.reason))
      shell.setStatus(1)
      return
    }
    await shell.writeBundle(
      [{ id: `crossword-${hashValue(candidate).slice(0, 12)}`, ...gateRun.proven }],
      output,
    )
    const { grid } = candidate.puzzle
    const total = vocabulary.rows.length
    shell.note(
      shell.t('crossword-layout-done', {
        placed: total - leftOut.length,
        total,
        width: grid[0].length,
        height: grid.length,
        seed,
      }),
    )
    if (leftOut.length > 0) shell.setStatus(1)
  }
}

async function prove({ candidate }: VocabularyLayout, runner: JobRunner): Promise<GateRun | undefined> {
  return candidate && callerFor<CommonTasks>(runner, 'crossword')('gates', candidate)
}

function drawPreview({ rows }: Vocabulary, t: Translate): string {
  const header = ['line', 'answer', 'clue'].map((name) => t(`crossword-vocabulary-${name}`))
  const body = rows.map((row) => [
    `${row.line}`,
    row.type === 'usable' ? `${row.answer} (${row.enumeration})` : `✗ ${shorten(row.word)}`,
    shorten(row.clue),
  ])
  return drawTable([header, ...body])
}

function shorten(text: string): string {
  const characters = lettersOf(text.replace(/\s+/g, ' '))
  return characters.slice(0, PREVIEW_WIDTH).join('') + (characters.length > PREVIEW_WIDTH ? '…' : '')
}
