import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { transposed } from '@/core/grid/transpose'
import { finish } from '@/core/work'
import { readPlan } from '@/documents/plan'
import { quotasOf } from '../quotas'
import { JobClient } from '@/jobs/client'
import { kinds } from '@/kinds'
import { createJobServer } from '@/node/serve'
import { Controls } from '../controls'
import { BatchServer } from './server'
import { runBatch } from './run'

const folder = mkdtempSync(join(tmpdir(), 'gridwright-'))
afterAll(() => rmSync(folder, { recursive: true }))
const at = (name) => join(folder, name)
const read = (name) => readFileSync(at(name), 'utf8')
const puzzlesOf = (name) => JSON.parse(read(name)).puzzles
const kindNamed = (id) => kinds.find((kind) => kind.id === id)

// One server stands for every runner, so that the word list is loaded once. Every third reply is held back.
let replies = 0
const server = createJobServer((reply) => {
  if (replies++ % 3 === 0) setTimeout(() => client.receive(reply), 2)
  else client.receive(reply)
})
const client = new JobClient((request) => server.receive(request))
const startRunner = () => ({ client, stop() {} })

function run(document, name, { listener, controls, ...options } = {}) {
  const plan = readPlan(kinds, JSON.stringify({ seed: 1, ...document }))
  const job = { plan, quotas: quotasOf(kinds, plan), attachments: [], against: [], restart: false, jobs: 2 }
  return runBatch({ ...job, output: at(name), startRunner, ...options }, listener, controls)
}

function runUntil(puzzles, document, name, options) {
  const controls = new Controls()
  let accepted = 0
  const listener = { accepted: () => ++accepted === puzzles && controls.set('cancelled') }
  return run(document, name, { listener, controls, jobs: 1, ...options })
}

const boards = { kind: 'math', size: 5, level: 'easy', count: 8 }
/** There are few riddles so small, so many draws are duplicates. */
const tiny = { kind: 'zebra', size: '4x1', level: 'easy', count: 8 }
const mixed = { seed: 1, title: 'Mixed', authors: ['A. Setter'], version: 2, quotas: [tiny, boards] }

describe('a batch', async () => {
  const { report } = await run(mixed, 'whole.json')
  const whole = read('whole.json')

  it('meets its quotas in order, under the header of the plan, and leaves a bundle and a report', () => {
    const { puzzles, ...header } = JSON.parse(whole)
    expect(header).toMatchObject({ title: 'Mixed', authors: ['A. Setter'], version: '2' })
    expect(header.contentHash).toBe(hashValue(puzzles))
    expect(puzzles.map(({ puzzle }) => puzzle.kind)).toEqual([
      ...Array(8).fill('zebra'),
      ...Array(8).fill('math'),
    ])
    expect(JSON.parse(read('whole.report.json'))).toEqual(report)
    expect(readdirSync(folder).filter((name) => name.startsWith('whole'))).toEqual([
      'whole.json',
      'whole.report.json',
    ])
  })

  it('rejects duplicates, and gives seeds that lead to them', () => {
    const zebra = kindNamed('zebra')
    const prints = puzzlesOf('whole.json').slice(0, 8).map(zebra.fingerprint)
    expect(new Set(prints).size).toBe(8)
    const [{ params, rejections }] = report.quotas
    const [{ seed }] = rejections.duplicate.examples
    expect(prints).toContain(zebra.fingerprint(finish(generate(zebra, { params, seed, index: 0 })).entry))
  })

  it.each([1, 5])('gives the same bytes with %i workers', async (jobs) => {
    expect((await run(mixed, 'jobs.json', { jobs })).report.quotas).toEqual(report.quotas)
    expect(read('jobs.json')).toBe(whole)
  })

  it('gives the same bytes when it is resumed from a journal that is cut or damaged anywhere', async () => {
    expect((await runUntil(7, mixed, 'cut.json')).finished).toBe(false)
    expect(existsSync(at('cut.json'))).toBe(false)
    const path = at('cut.json.unfinished/journal')
    const journal = readFileSync(path)
    const damaged = Buffer.from(journal.toString().replace('"positions":4', '"positions":5'))
    const cuts = [0, 30, journal.length >> 1, journal.length - 1, journal.length]
    for (const bytes of [...cuts.map((cut) => journal.subarray(0, cut)), damaged]) {
      await runUntil(1, mixed, 'cut.json')
      writeFileSync(path, bytes)
      const resumed = vi.fn()
      const end = await run(mixed, 'cut.json', { jobs: 3, listener: { resumed } })
      expect([read('cut.json'), end.report.quotas]).toEqual([whole, report.quotas])
      expect(resumed.mock.calls.length).toBe(
        cuts.slice(2).includes(bytes.length) && bytes !== damaged ? 1 : 0,
      )
    }
  })

  it('does no work while it is paused, and then goes on', async () => {
    const controls = new Controls()
    let accepted = 0
    const paused = []
    const listener = {
      accepted: () => ++accepted === 1 && controls.set('paused'),
      progress: ({ phase, done }) => phase === 'paused' && paused.push(done) === 2 && controls.set('running'),
    }
    await run(mixed, 'paused.json', { listener, controls })
    expect([paused.length, paused[1], read('paused.json')]).toEqual([2, paused[0], whole])
  })

  it('never mixes in an unfinished run of another plan, generator or list of earlier bundles', async () => {
    await runUntil(2, mixed, 'changed.json')
    await expect(run({ ...mixed, seed: 'other' }, 'changed.json')).rejects.toThrow('"what":"plan"')
    await expect(run(mixed, 'changed.json', { against: [at('whole.json')] })).rejects.toThrow(
      '"what":"against"',
    )
    const version = vi.spyOn(kindNamed('math').generator, 'version', 'get').mockReturnValue(99)
    await expect(run(mixed, 'changed.json')).rejects.toThrow('"what":"generator"')
    version.mockRestore()
    await run({ quotas: [boards] }, 'changed.json', { restart: true })
    expect(puzzlesOf('changed.json')).toEqual(puzzlesOf('whole.json').slice(8))
  })

  it('turns away a second run on the same output', async () => {
    const controls = new Controls()
    controls.set('paused')
    const first = run(mixed, 'shared.json', { controls })
    await vi.waitUntil(() => existsSync(at('shared.json.unfinished/journal')), { timeout: 60_000 })
    await expect(run(mixed, 'shared.json')).rejects.toThrow('batch-busy')
    controls.set('running')
    await first
    expect(read('shared.json')).toBe(whole)
  })

  it('will not write over what it reads, over a folder, or into a folder that is missing', async () => {
    await expect(run(mixed, 'whole.json', { against: [at('whole.json')] })).rejects.toThrow('file-is-input')
    await expect(run(mixed, '.')).rejects.toThrow('batch-not-a-file')
    await expect(run(mixed, 'no/such.json')).rejects.toThrow('ENOENT')
  })

  it('is split into numbered volumes, and clears away those of the run before', async () => {
    const volumes = () => readdirSync(folder).filter((name) => /^split(\.vol.*)?\.json$/.test(name))
    await run({ ...mixed, volume: { mebibytes: 0.01 } }, 'split.json')
    expect(volumes().flatMap(puzzlesOf)).toEqual(puzzlesOf('whole.json'))
    for (const name of volumes()) expect(statSync(at(name)).size).toBeLessThan(0.01 * 2 ** 20)
    await run({ ...mixed, volume: { puzzles: 6 } }, 'split.json')
    expect(volumes().map((name) => [name, JSON.parse(read(name)).title, puzzlesOf(name).length])).toEqual([
      ['split.vol-001.json', 'Mixed (1/3)', 6],
      ['split.vol-002.json', 'Mixed (2/3)', 6],
      ['split.vol-003.json', 'Mixed (3/3)', 4],
    ])
    await run(mixed, 'split.json')
    expect(volumes()).toEqual(['split.json'])
  })

  it('rejects the puzzles of an earlier bundle, though they are transposed or renamed', async () => {
    const disguised = puzzlesOf('whole.json').map(({ puzzle }) =>
      puzzle.grid
        ? { ...puzzle, grid: transposed(puzzle.grid) }
        : JSON.parse(JSON.stringify(puzzle).replaceAll(puzzle.categories[0].items[0], 'Renamed')),
    )
    writeFileSync(at('earlier.json'), JSON.stringify(disguised))
    const plan = { quotas: [{ ...tiny, count: 1 }, boards] }
    const end = await run(plan, 'later.json', { against: [at('earlier.json')] })
    expect(end.report.quotas[1].rejections['earlier-bundle'].count).toBe(8)
    const prints = (name) => puzzlesOf(name).map((entry) => kindNamed(entry.puzzle.kind).fingerprint(entry))
    expect(new Set([...prints('whole.json'), ...prints('later.json')]).size).toBe(16 + 9)
  })

  it('ends a quota that cannot be met with the reason, and goes on to the next', async () => {
    const quotas = [{ kind: 'zebra', size: '2x1', level: ['expert', 'easy'], count: 50 }, boards]
    const [hopeless, dry, met] = (await run({ quotas }, 'short.json')).report.quotas
    expect(hopeless).toMatchObject({ generated: 0, reason: { en: expect.stringMatching(/two positions/i) } })
    expect(dry.reason.en).toContain('too few different ones')
    expect(dry.reason.es).toContain('muy pocos distintos')
    expect([met.generated, puzzlesOf('short.json').length]).toEqual([8, 8 + dry.generated])
  })

  it('makes up a shortfall from a fallback, with only what it has verified again, and marks it', async () => {
    const bundle = JSON.parse(whole)
    const [ambiguous, misgraded, ...sound] = bundle.puzzles.slice(0, 8)
    ambiguous.puzzle.clues = []
    ambiguous.evidence.puzzleHash = hashValue(ambiguous.puzzle)
    misgraded.evidence.score += 1
    bundle.puzzles.splice(3, 0, { ...sound[0], id: 'again' })
    writeFileSync(at('reserve.json'), JSON.stringify(bundle))
    const plan = { quotas: [{ ...tiny, mix: { adjacent: 1 } }] }
    const [quota] = (await run(plan, 'backed.json', { fallback: at('reserve.json') })).report.quotas
    expect(quota).toMatchObject({ generated: 0, fromFallback: 6, unverified: [ambiguous.id, misgraded.id] })
    expect(puzzlesOf('backed.json')).toEqual(
      sound.map((entry) => ({ ...entry, fallback: { source: 'Mixed' } })),
    )
  })

  it.each([1, 5])('steers crosswords so that no answer is used more than %i times', async (maxAnswerUses) => {
    const plan = { maxAnswerUses, quotas: [{ kind: 'crossword', size: 5, count: 14 }] }
    await runUntil(5, plan, 'limited.json', { restart: true })
    const { report } = await run(plan, 'limited.json', { jobs: 4 })
    const answers = puzzlesOf('limited.json').flatMap(kindNamed('crossword').quota.answersOf)
    const uses = answers.map((answer) => answers.filter((other) => other === answer).length)
    expect(Math.max(...uses)).toBeLessThanOrEqual(maxAnswerUses)
    expect(report.quotas[0].generated).toBe(14)
    expect(report.quotas[0].rejections['answer-limit']?.count ?? 0).toBeLessThan(3)
    await run(plan, 'unbroken.json', { jobs: 1 })
    expect(read('limited.json')).toBe(read('unbroken.json'))
  })

  it('shows the studio each row, its entry and its volume, after a run and on review', async () => {
    async function answersTo(order, index) {
      const heard = []
      const studio = new BatchServer(order, (reply) => heard.push(reply), startRunner)
      await studio.over
      for (const type of ['entry', 'volume']) await studio.receive({ type, index })
      const rows = heard.flatMap((reply) => reply.rows ?? [])
      return { ...Object.assign({}, ...heard), rows }
    }
    const plan = JSON.stringify({ ...mixed, volume: { puzzles: 10 } })
    const order = { type: 'run', plan, attachments: [], output: at('studio.json'), against: [], sources: [] }
    const last = puzzlesOf('whole.json')[15]
    const made = await answersTo(order, 15)
    expect(made.rows[15]).toMatchObject({ id: last.id, size: '5×5', level: 'easy', isFallback: false })
    expect([made.rows.length, made.entry, made.name]).toEqual([16, last, 'studio.vol-002.json'])
    const reviewed = await answersTo({ type: 'review', path: at('studio.vol-002.json') }, 5)
    expect([reviewed.rows.length, reviewed.entry, reviewed.report]).toEqual([6, last, made.report])
  })
})

describe('a plan without a seed', () => {
  const plan = { seed: undefined, quotas: [boards] }

  it('gives other puzzles each time, and reports a long seed that gives them again', async () => {
    const [{ report }] = [await run(plan, 'drawn.json'), await run(plan, 'redrawn.json')]
    expect(report.seed).toMatch(/^[a-z\d]{4}(-[a-z\d]{4}){3}$/)
    expect(puzzlesOf('redrawn.json')).not.toEqual(puzzlesOf('drawn.json'))
    await run({ ...plan, seed: report.seed }, 'repeated.json')
    expect(read('repeated.json')).toBe(read('drawn.json'))
  })

  it('resumes with the seed that it drew, and draws another on a restart', async () => {
    const { seed } = (await runUntil(3, plan, 'halted.json')).report
    const resumed = vi.fn()
    expect((await run(plan, 'halted.json', { listener: { resumed } })).report.seed).toBe(seed)
    expect(resumed).toHaveBeenCalled()
    const second = await runUntil(3, plan, 'halted.json')
    expect((await run(plan, 'halted.json', { restart: true })).report.seed).not.toBe(second.report.seed)
  })

  it('resumes with 1 a run that the first release began', async () => {
    mkdirSync(at('old.json.unfinished'))
    copyFileSync('src/compatibility/unfinished-run.txt', at('old.json.unfinished/journal'))
    const resumed = vi.fn()
    const { report } = await run({ quotas: [{ ...boards, count: 40 }], seed: undefined }, 'old.json', {
      listener: { resumed },
    })
    expect([report.seed, resumed.mock.calls, puzzlesOf('old.json').length]).toEqual(['1', [[2]], 40])
  })
})
