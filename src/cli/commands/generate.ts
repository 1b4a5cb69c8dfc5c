import { randomBytes } from 'node:crypto'
import { availableParallelism } from 'node:os'
import type { Command } from 'commander'
import { DIFFICULTIES, type Difficulty } from '@/core/difficulty'
import { addRejections, type Generated, type Generation, type Rejections } from '@/core/generation'
import type { Kind } from '@/core/kind'
import { parseShape } from '@/documents/shape'
import { callerFor } from '@/host/engine'
import type { CommonTasks } from '@/host/tasks'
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
  const { difficulty, seed = randomBytes(4).toString('hex'), count = 1, output } = flags
  const threads = Math.ceil(count / PUZZLES_WORTH_A_THREAD)
  const jobs = flags.jobs ?? Math.min(availableParallelism(), threads)
  const asked = await cli.generateParams(command, shell)
  const params = parseShape(kind.schemas.params, difficulty ? { ...asked, difficulty } : asked)
  await shell.checkOutputs(output)

  const entries: Generated[] = []
  let rejections: Rejections = {}
  const orders = Array.from({ length: count }, (_, index) => ({ params, seed, index }))
  const results = shell.inParallel(orders, jobs, (order, engine) =>
    callerFor<CommonTasks>(engine, kind.id)('generate', order),
  )
  for await (const result of results) {
    rejections = addRejections(rejections, result.rejections)
    if (result.type === 'refused') {
      noteRefusal(shell, maker, result)
      noteRejections(shell, rejections)
      return
    }
    entries.push(result.entry)
  }
  await shell.writeBundle(entries, output)
  shell.note(shell.t('cli-generated', { count, setting: kind.generator.describe(params), seed }))
  noteRejections(shell, rejections)
}

function noteRefusal(
  shell: Shell,
  { kind, cli }: Maker,
  { reason, nearest }: Extract<Generation, { type: 'refused' }>,
): void {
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
