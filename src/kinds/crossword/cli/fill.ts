import type { Command } from 'commander'
import type { Shell } from '@/cli/kit/contract'
import { oneOf, wholeNumber } from '@/cli/kit/flags'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import { readRecords } from '@/documents/read'
import { callerFor, type JobRunner, type TaskCaller } from '@/jobs/runner'
import { crossword, type CrosswordTasks } from '..'
import { answerOfFill, type FillAnswer } from '../engine/fill-answer'
import type { Failure } from '../engine/fill/failure'
import { ATTEMPTS_AT_ONCE } from '../engine/fill/attempt-series'
import { QUALITIES, type FillRequest, type Quality } from '../engine/tasks'
import { draftSchema } from '../rules/draft'
import { nameOf } from '../rules/entries/entry-name'
import { readGrid } from '../rules/grid-text'
import { sharedFill } from '../shared-fill'
import { drawGrid } from './draw'
import { addWordFlags, attachWords, reportWords, type WordFlags } from './word-flags'

const DEFAULT_SECONDS = 60
const MAX_SECONDS = 1_000_000
const MAX_JOBS = 256
/** Enough for a short second look at a grid that was not filled. */
const DIAGNOSIS_BUDGET = 10_000_000

interface FillFlags extends WordFlags {
  readonly seed?: string
  readonly timeout?: number
  readonly jobs?: number
  readonly quality?: Quality
  readonly allowRelated?: boolean
  readonly json?: boolean
}

interface Report {
  readonly status: 'filled' | 'impossible' | 'timeout'
  /** The grid as it was given, unless it was filled. */
  readonly grid: FillRequest['grid']
  readonly ms: number
  readonly meanScore?: number
  readonly failure?: Failure
  /** Says so if only the rule against forms of one word made it impossible. */
  readonly relaxing?: Message
}

type Call = TaskCaller<CrosswordTasks>
type FileResult = { readonly file: string } & ({ readonly report: Report } | { readonly error: Message })

export function addFillCommand(program: Command, shell: Shell): void {
  const { t } = shell
  const command = program
    .command('fill')
    .description(t('crossword-cli-fill'))
    .argument('<GRID...>', t('crossword-cli-grids'))
  addWordFlags(command, shell)
  command
    .option('--allow-related', t('crossword-cli-allow-related'))
    .option('--quality <LEVEL>', t('crossword-cli-quality'), oneOf('--quality', QUALITIES))
    .option('--seed <TEXT>', t('crossword-cli-seed'))
    .option('--timeout <SECONDS>', t('crossword-cli-timeout', { seconds: DEFAULT_SECONDS }), seconds)
    .option('--jobs <N>', t('crossword-cli-jobs'), wholeNumber('--jobs', 1, MAX_JOBS))
    .option('--json', t('crossword-cli-json'))
    .action((files: string[]) => fillFiles(shell, files, command.opts<FillFlags>()))
}

function seconds(value: string): number {
  const number = /^\d*\.?\d+$/.test(value.trim()) ? Number(value) : NaN
  if (number > 0 && number <= MAX_SECONDS) return number
  throw new InputError(message('crossword-cli-bad-timeout', { value, max: MAX_SECONDS }))
}

async function fillFiles(shell: Shell, files: readonly string[], flags: FillFlags): Promise<void> {
  const { seed = '', timeout = DEFAULT_SECONDS, jobs = 1, quality, allowRelated, maxShared } = flags
  const words = await attachWords(flags, shell)
  const settings = { words: words.sources, seed, quality, allowRelated, maxShared }
  const ready = new Set<JobRunner>()
  let checked: Promise<void> | undefined

  async function prepared(runner: JobRunner): Promise<Call> {
    const call = callerFor<CrosswordTasks>(runner, 'crossword')
    if (ready.has(runner)) return call
    ready.add(runner)
    const preparing = call('prepare', { words: words.sources })
    checked ??= preparing.then((list) => reportWords(list, words, shell))
    await Promise.all([preparing, checked])
    return call
  }

  async function fillFile(file: string, runner: JobRunner, spare: readonly JobRunner[]): Promise<FileResult> {
    const calls = await Promise.all([runner, ...spare].map(prepared))
    let text: string | undefined
    try {
      text = await shell.readPuzzles(file)
      return { file, report: await fillOne(calls, { ...settings, ...gridIn(text, file) }, timeout) }
    } catch (error) {
      // An error in reading the file names it already.
      const detail = reasonOf(error)
      return { file, error: text === undefined ? detail : message('place', { place: file, detail }) }
    }
  }

  for await (const result of shell.inParallel(files, jobs, fillFile, ATTEMPTS_AT_ONCE - 1)) {
    const { file } = result
    if ('error' in result) {
      shell.setStatus(2)
      if (flags.json) shell.print(JSON.stringify({ id: file, file, error: shell.t(result.error) }))
      shell.note(shell.t('cli-error', { detail: result.error }))
      continue
    }
    shell.setStatus(result.report.status === 'filled' ? 0 : 1)
    shell.print((flags.json ? asJson : asText)(file, result.report, shell.t))
  }
}

async function fillOne(calls: readonly Call[], request: FillRequest, timeout: number): Promise<Report> {
  const start = performance.now()
  const signal = AbortSignal.timeout(Math.ceil(1000 * timeout))
  const attempt = (changes: Partial<FillRequest>): Promise<FillAnswer> =>
    answerOfFill(sharedFill(calls, { ...request, ...changes }, signal), signal)
  const answer = await attempt({ budget: Number.MAX_SAFE_INTEGER })
  const ms = Math.round(100 * (performance.now() - start)) / 100
  const { grid } = request
  switch (answer.status) {
    case 'filled':
      return { status: 'filled', grid: answer.grid, ms, meanScore: answer.meanScore }
    case 'impossible': {
      const budget = 2 * answer.work + DIAGNOSIS_BUDGET
      const { status } = answer.related
        ? await attempt({ allowRelated: true, quality: 'quick', budget })
        : answer
      const relaxing = message(
        status === 'filled' ? 'crossword-cli-related-only' : 'crossword-cli-related-perhaps',
      )
      return {
        status: 'impossible',
        grid,
        ms,
        failure: answer.failure,
        ...(status !== 'impossible' && { relaxing }),
      }
    }
    case 'out-of-budget':
    case 'cancelled': {
      const look = await calls[0]('fill', { ...request, quality: 'quick', budget: DIAGNOSIS_BUDGET })
      return { status: 'timeout', grid, ms, failure: look.status === 'filled' ? undefined : look.failure }
    }
  }
}

/** A grid file, or one crossword with whatever letters it has. */
function gridIn(text: string, file: string): Pick<FillRequest, 'grid' | 'bars'> {
  if (!text.trimStart().startsWith('{')) return { grid: readGrid(text) }
  const records = readRecords([crossword], text, file)
  if (records.length !== 1) throw new InputError(message('crossword-cli-fill-one', { count: records.length }))
  const [record] = records
  if (record.type === 'bad') throw new InputError(record.error)
  const { grid, bars } = draftSchema.parse(record.kind.toDraft(record.candidate))
  return { grid, bars: [...bars] }
}

function asJson(
  file: string,
  { status, grid, ms, meanScore, failure, relaxing }: Report,
  t: Translate,
): string {
  const entry = ({ number, direction }: Failure['entries'][number]): object => ({ number, direction })
  return JSON.stringify({
    file,
    status,
    rows: grid.map((row) => row.join('')),
    ms,
    meanScore: meanScore === undefined ? undefined : Math.round(100 * meanScore) / 100,
    failure: failure && {
      cause: failure.cause,
      message: t(failure.message),
      entries: failure.entries.map(entry),
      cell: failure.cell,
      needed: failure.needed,
      decisions: failure.decisions.map((decision) => ({
        ...entry(decision.entry),
        letters: decision.letters,
      })),
    },
    note: relaxing && t(relaxing),
  })
}

function asText(
  file: string,
  { status, grid, ms, meanScore, failure, relaxing }: Report,
  t: Translate,
): string {
  const lines = [t(`crossword-cli-status-${status}`, { file, ms: Math.round(ms) })]
  if (meanScore !== undefined)
    lines.push(t('crossword-cli-score', { score: Math.round(10 * meanScore) / 10 }))
  if (failure) {
    const decisions = failure.decisions
      .map(({ entry, letters }) => `${t(nameOf(entry))} ${letters}`)
      .join(', ')
    if (decisions !== '') lines.push(t('crossword-failure-after', { decisions }))
    lines.push(t(failure.message))
  }
  if (relaxing) lines.push(t(relaxing))
  return `${lines.join('\n')}\n${drawGrid(grid)}\n`
}
