import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { EMPTY_PROJECT, writeProject } from '@/documents/project'
import { kinds } from '@/kinds'
import { Recovery } from './recovery'

const base = mkdtempSync(join(tmpdir(), 'gridwright-'))
afterAll(() => rmSync(base, { recursive: true }))
const newRoot = () => join(mkdtempSync(join(base, 'case-')), 'recovery')
const filesIn = (root) =>
  readdirSync(root, { recursive: true })
    .filter((name) => /\.\w+$/.test(name))
    .map((name) => join(root, name))
const nextStart = (root) => new Recovery(root).recover()

function backup(title, attachments = []) {
  const puzzles = [{ id: 'a', kind: 'zebra', title, draft: { text: 'half a li' } }]
  return {
    project: writeProject(kinds, { ...EMPTY_PROJECT, puzzles }),
    attachments,
    unsaved: true,
    kept: '{"typed":"hal"}',
  }
}

it('gives the next start the last work, with an attachment that was sent once, until it is discarded', async () => {
  const root = newRoot()
  const list = { hash: '../../outside', name: 'list.txt' }
  const first = new Recovery(root)
  await first.keep(
    backup('one', [
      { ...list, text: 'WORD' },
      { hash: 'dropped', name: '', text: '' },
    ]),
  )
  await first.keep(backup('two', [list]))
  expect([filesIn(root).length, readdirSync(dirname(root))]).toEqual([2, ['recovery']])

  const second = new Recovery(root)
  await second.keep(backup('three', [list]))
  expect(await nextStart(root)).toMatchObject({
    recovered: {
      unsaved: true,
      kept: '{"typed":"hal"}',
      project: { puzzles: [{ title: 'three' }], attachments: [{ ...list, text: 'WORD' }] },
    },
    problems: [],
  })
  await second.discard()
  await second.keep(backup('too late'))
  expect(readdirSync(root)).toEqual([])
})

it.each([
  ['cut short', (text) => text.slice(0, -9), 'recovery-damaged', []],
  ['holding an unknown kind', (text) => text.replace('zebra', 'sudoku'), 'recovery-damaged', []],
  [
    'newer',
    (text) => text.replace('"formatVersion":1', '"formatVersion":99'),
    'recovery-newer',
    [{ key: 'recovery-newer' }],
  ],
])(
  'keeps a backup that is %s through a whole later run, and says where',
  async (_state, spoil, key, later) => {
    const root = newRoot()
    await new Recovery(root).keep(backup('precious'))
    const [path] = filesIn(root)
    const spoilt = spoil(readFileSync(path, 'utf8'))
    writeFileSync(path, spoilt)

    const recovery = new Recovery(root)
    const { recovered, problems } = await recovery.recover()
    expect([recovered, problems.map((problem) => problem.key)]).toEqual([undefined, [key]])
    await recovery.keep(backup('other work'))
    await recovery.discard()
    expect(readFileSync(join(problems[0].args.folder, 'work.json'), 'utf8')).toBe(spoilt)
    expect((await nextStart(root)).problems).toMatchObject(later)
  },
)

it('restores the puzzles although an attachment is missing', async () => {
  const root = newRoot()
  await new Recovery(root).keep(backup('kept', [{ hash: 'h', name: 'list', text: 'WORD' }]))
  rmSync(filesIn(root).find((path) => path.endsWith('.txt')))
  expect((await nextStart(root)).recovered.project).toMatchObject({
    puzzles: [{ title: 'kept' }],
    attachments: [],
  })
})

it('still has the work for a crashed window when the disk refuses it, and catches up afterwards', async () => {
  const root = newRoot()
  writeFileSync(root, 'in the way')
  const recovery = new Recovery(root)
  await expect(recovery.keep(backup('kept', [{ hash: 'h', name: 'list', text: 'WORD' }]))).rejects.toThrow(
    'file-error',
  )
  expect((await recovery.recover()).recovered.project.puzzles[0].title).toBe('kept')
  rmSync(root)
  mkdirSync(root)
  await recovery.keep(backup('kept', [{ hash: 'h', name: 'list' }]))
  expect((await nextStart(root)).recovered.project.attachments).toMatchObject([{ text: 'WORD' }])
})

it('gives back the keys of a project that this release does not know', async () => {
  const root = newRoot()
  const list = { hash: 'a', name: 'list.txt', text: 'WORD' }
  const head = { ...JSON.parse(writeProject(kinds, EMPTY_PROJECT)), editor: 'Ana' }
  const project = JSON.stringify({ ...head, attachments: [{ ...list, text: '', licence: 'CC0' }] })
  await new Recovery(root).keep({ ...backup('', [list]), project })
  const { recovered } = await nextStart(root)
  expect(JSON.parse(writeProject(kinds, recovered.project))).toEqual({
    ...head,
    attachments: [{ ...list, licence: 'CC0' }],
  })
})
