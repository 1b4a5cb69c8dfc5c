import { availableParallelism } from 'node:os'
import type { Command } from 'commander'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { addRejections, type Generated, type Generation, type Rejections } from '@/core/generation'
import type { Kind } from '@/core/kind'
import { message } from '@/core/messages'
import { parseShape } from '@/documents/parsing/shape'
import type { BatchTasks } from '@/batch/tasks'
import { callerFor } from '@/jobs/runner'
import { freshSeed } from '@/jobs/fresh-seed'
import { Ledger } from '@/batch/ledger'
import { kinds } from '@/kinds'
import { cliOf } from '../kind-clis'
import type { KindCli, Shell } from '../kit/contract'
import { jobsFlag, oneOf, wholeNumber } from '../kit/flags'

const MAX_COUNT = 100_000
/** A thread takes about as long to start as this many puzzles take to make. */
const PUZZLES_WORTH_A_THREAD = 16

interface GenerateFlags {
  readonly difficulty?: Difficulty
  readonly seed?: string
  readonly count?: number
  readonly jobs?: number
  readonly output?: string
}

type Refusal = Pick<Extract<Generation, { type: 'refused' }>, 'reason' | 'nearest'>

interface Maker {
  readonly kind: Kind
  readonly cli: KindCli
}

export function addGenerate(program: Command, shell: Shell): void {
  const { t } = shell
  const generate = program.command('generate').description(t('cli-generate'))
  for (const kind of kinds) {
    const cli = cliOf(kind)
    const command = generate.command(kind.id).description(t(`${kind.id}-name`))
    cli.addGenerateOptions(command, shell)
    command
      .option('--difficulty <LEVEL>', t('cli-generate-difficulty'), oneOf('--difficulty', DIFFICULTIES))
      .option('--seed <TEXT>', t('cli-generate-seed'))
      .option('--count <N>', t('cli-generate-count'), wholeNumber('--count', 1, MAX_COUNT))
      .option('--jobs <N>', t('cli-generate-jobs'), jobsFlag)
      .option('-o, --output <FILE>', t('cli-generate-output'))
      .action(() => generateBundle(shell, { kind, cli }, command))
  }
}

async function generateBundle(shell: Shell, maker: Maker, command: Command): Promise<void> {
  const { kind, cli } = maker
  const flags = command.opts<GenerateFlags>()
  const { difficulty, seed = freshSeed(), count = 1, output } = flags
  const threads = Math.ceil(count / PUZZLES_WORTH_A_THREAD)
  const jobs = flags.jobs ?? Math.min(availableParallelism(), threads)
  const asked = await cli.generateParams(command, shell)
  const params = parseShape(kind.schemas.params, difficulty ? { ...asked, difficulty } : asked)
  await shell.checkOutputs(output)

  const ledger = new Ledger({ seed, quotas: [{ line: 0, kind, params, count, tag: '' }] })
  const [tally] = ledger.tallies
  const entries: Generated[] = []
  let rejections: Rejections = {}
  let refusal: Refusal | undefined
  const orders = Array.from({ length: count }, (_, index) => ({ params, seed, index }))
  const results = shell.inParallel(orders, jobs, (order, runner) =>
    callerFor<BatchTasks>(runner, kind.id)('generateWithPrints', order),
  )
  for await (const result of results) {
    rejections = addRejections(rejections, result.rejections)
    if (result.type === 'refused') {
      refusal = result
      break
    }
    const stages = Object.entries(result.rejections).flatMap(([stage, times]) =>
      Array<string>(times).fill(stage),
    )
    if (ledger.record({ stages, made: { prints: result.prints, answers: [] } })) {
      entries.push(result.entry)
      continue
    }
    rejections = addRejections(rejections, { duplicate: 1 })
    if (tally.reason) {
      refusal = { reason: message('cli-generate-too-few', { made: entries.length, count }) }
      break
    }
    // The next number takes a duplicate's place, so each recipe still gives its own puzzle.
    orders.push({ params, seed, index: orders.length })
  }
  if (refusal) noteRefusal(shell, maker, refusal)
  else {
    await shell.writeBundle(entries, output)
    shell.note(shell.t('cli-generated', { count, setting: kind.generator.describe(params), seed }))
  }
  noteRejections(shell, rejections)
}

function noteRefusal(shell: Shell, { kind, cli }: Maker, { reason, nearest }: Refusal): void {
  shell.setStatus(1)
  shell.note(shell.t(reason))
  if (!nearest) return
  const level = nearest.difficulty ? ['--difficulty', nearest.difficulty] : []
  const flags = cli.flagsFor(nearest)
  shell.note(shell.t('generation-nearest', { setting: kind.generator.describe(nearest) }))
  shell.note(`  gridwright generate ${[kind.id, ...flags, ...level].join(' ')}`)
}

function noteRejections(shell: Shell, rejections: Rejections): void {
  const stages = Object.entries(rejections).map(([stage, count]) => `${shell.t(`stage-${stage}`)} ${count}`)
  if (stages.length > 0) shell.note(shell.t('cli-rejections', { stages: stages.join(', ') }))
}
