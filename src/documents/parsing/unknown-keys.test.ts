import { describe, expect, it } from 'vitest'
import { hashValue } from '@/core/hash'
import { kinds } from '@/kinds'
import { isObject } from './json'
import { readProject, standingRecipe, writeProject } from '../project'
import { headerOf, readDocument } from '../read'
import { unknownKeysOf, withUnknownKeys } from './unknown-keys'

/** These hold names of the user's or of the kind's, so no key of theirs is unknown. */
const RECORDS = ['sources', 'rejections', 'targets', 'intended']

function marked(value, path = '') {
  if (Array.isArray(value)) return value.map((item, index) => marked(item, `${path}/${index}`))
  if (!isObject(value)) return value
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    RECORDS.includes(key) ? field : marked(field, `${path}/${key}`),
  ])
  return { ...Object.fromEntries(fields), 'x-mark': path }
}

function puzzleOf(kind) {
  const { draft } = kind.samples('en')[0]
  const read = kind.schemas.draft.parse(draft)
  const params = kind.schemas.params.parse({})
  const recipe = { kind: kind.id, params, seed: 'a', index: 0, generatorVersion: 1, sources: {} }
  return {
    id: kind.id,
    kind: kind.id,
    title: '',
    draft: read,
    params,
    seed: 'a',
    origin: { recipe, rejections: {}, draftHash: hashValue(read) },
    signOff: { status: 'approved', puzzleHash: 'a' },
    snapshots: [{ name: 'first', draft: read }],
  }
}

const plain = JSON.parse(
  writeProject(kinds, {
    puzzles: kinds.map(puzzleOf),
    presets: [{ kind: kinds[0].id, name: 'mine', params: kinds[0].schemas.params.parse({}) }],
    attachments: [{ hash: 'a', name: 'words.txt', text: 'OTTER' }],
    imprint: { title: 'Book', targets: {} },
  }),
)
const stored = marked(plain)

describe('the keys of a project that this release does not know', () => {
  const project = readProject(kinds, stored)

  it('are saved again, at every depth', () => {
    expect(JSON.parse(writeProject(kinds, project))).toEqual(stored)
  })

  it('stay with their puzzle when it is moved and edited, and go when it is deleted', () => {
    const [, second, third] = project.puzzles
    const edited = { ...structuredClone(third), title: 'New', seed: 'b' }
    const puzzles = [edited, second, { ...second, id: 'copy' }]
    expect(JSON.parse(writeProject(kinds, { ...project, puzzles })).puzzles).toEqual([
      { ...stored.puzzles[2], title: 'New', seed: 'b' },
      stored.puzzles[1],
      expect.not.objectContaining({ 'x-mark': expect.anything() }),
    ])
  })

  it('cost no puzzle its recipe, and reach no export', () => {
    expect(project.puzzles.map(standingRecipe)).not.toContain(undefined)
    expect(headerOf(readDocument(kinds, JSON.stringify(stored), 'a'))).toEqual({ title: 'Book' })
  })
})

describe('the unknown keys of the items in a list', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((name, row) => ({ name, row, text: 'old' }))
  const unknown = unknownKeysOf(
    [a, b, c].map((item) => ({ ...item, mark: item.name })),
    [a, b, c],
  )
  const other = { name: 'd', row: 9, text: 'old' }

  it.each([
    ['reordered', [{ ...c }, { ...a }, { ...b }], ['c', 'a', 'b']],
    ['edited in place', [a, { ...other, text: 'new' }, c], ['a', 'b', 'c']],
    ['edited after a deletion', [b, { ...c, text: 'new' }], ['b', 'c']],
    ['deleted, and another added', [other, c], [undefined, 'c']],
  ])('follow items that are %s', (_how, items, marks) => {
    expect(withUnknownKeys(items, unknown).map(({ mark }) => mark)).toEqual(marks)
  })
})

it('an unknown key may have any name', () => {
  const text = '{"__proto__":{"a":1},"constructor":2}'
  expect(JSON.stringify(withUnknownKeys({}, unknownKeysOf(JSON.parse(text), {})))).toBe(text)
})
