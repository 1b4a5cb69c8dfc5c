import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { InputError } from '@/core/messages'
import { readAnswers } from '@/documents/answers'
import { readBatchReport } from '@/documents/batch-report'
import { readFeedIndex } from '@/documents/feed'
import { readPlan, writePlan } from '@/documents/plan'
import { readDocument } from '@/documents/read'
import { readBundle } from '@/documents/read-bundle'
import { readPlayed } from '@/documents/played/save'
import { upToDate } from '@/documents/versions'
import { readEngineReport } from '@/jobs/engine-report'
import { kinds } from '@/kinds'
import { readProfiles } from '@/kinds/math/cli/flags'
import { readThemeFile } from '@/kinds/zebra/themes/file'
import { Journal } from '@/batch/node/journal'
import { Recovery } from '../../electron/recovery'
import { SettingsStore } from '../../electron/settings'

const FILES = join(import.meta.dirname, 'files')
const scratch = mkdtempSync(join(tmpdir(), 'gridwright-'))
afterAll(() => rmSync(scratch, { recursive: true }))

function onDisk(text, ...path) {
  const root = mkdtempSync(join(scratch, 'case-'))
  mkdirSync(join(root, ...path.slice(0, -1)), { recursive: true })
  writeFileSync(join(root, ...path), text)
  return root
}

const played = (text) => readPlayed(kinds, JSON.parse(text)).stored

/** Opens each format as the product does, and lays what it holds out as in the file. */
const OPEN = {
  project: (text) => ({ ...readDocument(kinds, text, '').project }),
  bundle(text) {
    const { header, contentHash, entries } = readBundle(kinds, text)
    return { ...header, contentHash, puzzles: entries }
  },
  answers: (text) => ({ answers: [...readAnswers(text)].map(([id, answer]) => ({ id, ...answer })) }),
  feed(text) {
    const { header, answers, schedule } = readFeedIndex(text)
    // A day's file is named after its date.
    return {
      ...header,
      ...schedule,
      answers,
      days: schedule.days.map((day) => ({ ...day, file: `${day.date}.json` })),
    }
  },
  day: (text) => readBundle(kinds, text).entries[0],
  plan: (text) => JSON.parse(writePlan(readPlan(kinds, text))),
  'batch-report': (text) => readBatchReport(kinds, text),
  save: played,
  report: played,
  'engine-report': readEngineReport,
  theme: (text) => readThemeFile(text, ''),
  profile: (text) => readProfiles({ readText: () => text }, '', 'easy'),
  settings(text) {
    const { current, refusal } = new SettingsStore(join(onDisk(text, 'settings.json'), 'settings.json'), 'en')
    if (refusal) throw new InputError(refusal)
    return current
  },
  async recovery(text) {
    const { recovered, problems } = await new Recovery(onDisk(text, '1', 'work.json'), kinds).recover()
    if (!recovered) throw new InputError(problems[0])
    const project = { format: 'gridwright-project', formatVersion: 1, ...recovered.project }
    return { ...recovered, project, attachments: project.attachments }
  },
}

/** What is written only for other programs to read. */
const NOT_READ = { answers: ['title'], day: ['date', 'evidence'] }

describe.each(Object.entries(OPEN))('the %s format', (name, open) => {
  const versions = readdirSync(FILES).filter((file) => new RegExp(`^${name}-\\d+\\.json$`).test(file)).length
  const fileOf = (version) => readFileSync(join(FILES, `${name}-${version}.json`), 'utf8')

  it('opens a file of each version, whole', async () => {
    const { format, formatVersion, ...content } = JSON.parse(fileOf(versions))
    expect([format, formatVersion]).toEqual([`gridwright-${name}`, versions])
    for (const field of NOT_READ[name] ?? []) Reflect.deleteProperty(content, field)
    // A format's files all hold the same content, so each must open as the newest one reads.
    for (let version = 1; version <= versions; version++)
      expect(await open(fileOf(version))).toMatchObject(content)
  })

  it('refuses the version after the last that is checked in', async () => {
    const newer = JSON.stringify({ ...JSON.parse(fileOf(versions)), formatVersion: versions + 1 })
    await expect(async () => open(newer)).rejects.toThrow(/"(document|settings|recovery)-newer"/)
  })
})

it('leaves out no format that the code names', () => {
  const named = ['src', 'electron']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => join(root, file)))
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .flatMap(
      (path) =>
        readFileSync(path, 'utf8').match(/(?<=(_FORMAT = |format: (z\.literal\()?)'gridwright-)[\w-]+/g) ??
        [],
    )
  const checkedIn = readdirSync(FILES).map((file) => file.replace(/-\d+\.\w+$/, ''))
  expect(new Set(checkedIn)).toEqual(new Set(named))
})

it('resumes a batch from a checked-in journal', async () => {
  const journal = new Journal(
    join(onDisk(readFileSync(join(FILES, 'batch-journal-1.txt')), 'journal'), 'journal'),
  )
  const kept = []
  await journal.resume({ plan: 'p', generator: 'g', against: 'a', fallback: 'f' }, ({ stages }, { text }) =>
    kept.push([stages, JSON.parse(text).puzzle.kind]),
  )
  journal.close()
  expect(kept).toEqual([[['grade'], 'math']])
})

describe('a migration', () => {
  const MIGRATIONS = {
    1: ({ name, ...rest }) => ({ ...rest, title: name }),
    2: ({ title, ...rest }) => ({ ...rest, titles: [title] }),
  }

  it.each([
    { formatVersion: 1, name: 'Monday' },
    { formatVersion: 2, title: 'Monday' },
    { formatVersion: 3, titles: ['Monday'] },
  ])('brings version $formatVersion up to date, step by step', (stored) => {
    expect(upToDate(Object.freeze(stored), 3, MIGRATIONS)).toEqual({ formatVersion: 3, titles: ['Monday'] })
  })

  it.each([null, 'text', { formatVersion: '1' }, { formatVersion: 0 }])(
    'leaves %j for the schema to refuse',
    (stored) => {
      expect(upToDate(stored, 3, MIGRATIONS)).toBe(stored)
    },
  )
})

it('asks a released engine report’s requests by the names that their tasks have today', () => {
  const stored = JSON.parse(readFileSync(join(FILES, 'engine-report-1.json'), 'utf8'))
  const requests = ['zebra/publish', 'print/pdf', 'print/sheet', 'print/book'].map((name) => {
    const [kind, task] = name.split('/')
    return { kind, task, input: { source: 'a' } }
  })
  const read = readEngineReport(JSON.stringify({ ...stored, requests })).requests
  expect(read.map(({ kind, task }) => `${kind}/${task}`)).toEqual([
    'zebra/gates',
    'publish/make',
    'publish/picture',
    'publish/book',
  ])
  expect(read[1].input).toEqual({ source: 'a', target: 'pdf' })
})
