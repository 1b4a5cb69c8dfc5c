import { Ajv2020 } from 'ajv/dist/2020'
import { describe, expect, it } from 'vitest'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { coreCatalog } from '@/core/locales'
import { reasonOf } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import { bundleJsonSchema, writeBundle } from './bundle'
import { documentsCatalog } from './locales'
import { standingRecipe, writeProject } from './project'
import { readDocument, readRecords } from './read'

const t = createTranslator('en', [coreCatalog, documentsCatalog, ...kinds.map((kind) => kind.catalog)])
const assets = new AssetStore(readResource)
const entries = kinds.map(
  (kind) =>
    finish(generate(kind, { params: kind.schemas.params.parse({}), seed: 'a', index: 0 }, assets)).entry,
)
const puzzle = {
  kind: 'zebra',
  positions: 2,
  categories: [{ name: 'pet', items: ['cat', 'dog'] }],
  clues: [{ type: 'at', a: 'pet:cat', position: 1 }],
}
const json = JSON.stringify

/** Each record's id, with its error if it has one; or what was wrong with the whole file. */
function outline(text) {
  try {
    return readRecords(kinds, text, 'file').map(({ id, error }) => (error ? `${id} → ${t(error)}` : id))
  } catch (error) {
    return t(reasonOf(error))
  }
}

describe('reading puzzles', () => {
  it.each([
    ['a bare puzzle', json(puzzle, null, 2), ['file']],
    ['a record with keys that it does not know', json({ id: 7, puzzle, solution: null, level: 'easy' }), [7]],
    ['a list of records', json([{ id: 'a', puzzle }, puzzle]), ['a', 'file#2']],
    [
      'JSON Lines with blank lines and CRLF',
      `\r\n${json({ id: 'a', puzzle })}\r\n\r\n${json(puzzle)}\r\n`,
      ['a', 'file:4'],
    ],
  ])('takes %s', (_, text, ids) => {
    expect(outline(text)).toEqual(ids)
  })

  it('reports a bad line in its place, even the first, and reads the others', () => {
    const lines = [
      '{"id": "cut',
      json({ id: 'b', puzzle: { ...puzzle, positions: '2' } }),
      json({ id: 'c', puzzle }),
    ]
    expect(outline(lines.join('\n'))).toEqual([
      expect.stringMatching(/^file:1 → line 1, column 8: This is not valid JSON/),
      'b → line 2: puzzle.positions: Expected a number, but found "2".',
      'c',
    ])
  })

  it.each([
    [{ kind: 'sudoku' }, /kind: Found "sudoku", but it must be one of: zebra/],
    [{ clues: undefined }, /clues: This field is missing/],
    [{ clues: [{ type: 'near' }] }, /clues\[0\]\.type: Found "near", but it must be one of: .*adjacent/],
    [
      { clues: [{ type: 'not', clue: { type: 'at', a: 'pet:cat' } }] },
      /clues\[0\]\.clue\.position: This field is missing/,
    ],
    [{ clues: [{ type: 'at-end', a: 'pet:cot' }] }, /clues\[0\]\.a: .*“pet:cot”/],
  ])('names the place and the cause in %j', (change, error) => {
    expect(outline(json({ ...puzzle, ...change }))[0]).toMatch(error)
  })

  it('refuses an empty file, and nesting that could overflow the stack', () => {
    expect(outline(' \n')).toBe('The file is empty.')
    expect(outline('['.repeat(100_000))).toBe('It is nested more than 64 levels deep, which is the limit.')
  })

  it('refuses only the line that is nested too deeply', () => {
    const lines = [json({ id: 'a', puzzle }), '['.repeat(100_000), json({ id: 'c', puzzle })]
    expect(outline(lines.join('\n'))).toEqual([
      'a',
      expect.stringMatching(/^file:2 → .*nested more than 64/),
      'c',
    ])
  })
})

describe('a bundle', () => {
  const text = writeBundle(kinds, entries)
  const schema = bundleJsonSchema(kinds)

  it('has its schema published', async () => {
    await expect(`${json(schema, null, 2)}\n`).toMatchFileSnapshot(
      '../../resources/schemas/bundle.schema.json',
    )
  })

  it('matches that schema by another validator, with a recipe or without', () => {
    const matches = new Ajv2020({ strict: false }).compile(schema)
    expect(matches(JSON.parse(text))).toBe(true)
    expect(matches(JSON.parse(writeBundle(kinds, [{ ...entries[0], recipe: undefined }])))).toBe(true)
    expect(matches(JSON.parse(text.replace('"verdict":"pass"', '"verdict":"fail"')))).toBe(false)
  })

  it('is not written if it would not match', () => {
    expect(() => writeBundle(kinds, [{ ...entries[0], solution: 7 }])).toThrow(/solution/)
  })

  it('reads back whole', () => {
    const records = readRecords(kinds, text, 'file').map(({ id, candidate, recipe }) => ({
      id,
      ...candidate,
      recipe,
    }))
    expect(records).toEqual(entries.map(({ evidence, ...entry }) => entry))
  })

  it('is refused as a whole when it is cut short, wherever that is', () => {
    for (let length = 1; length < text.length - 1; length += 97)
      expect(outline(text.slice(0, length))).toMatch(/not valid JSON/)
    expect(outline(text.slice(0, -4))).toMatch(/not valid JSON/)
  })

  it('is refused when a newer release wrote it', () => {
    expect(outline(text.replace('"formatVersion":1', '"formatVersion":3'))).toMatch(
      /format version 3.*Update Gridwright/,
    )
  })
})

describe('a project', () => {
  const puzzles = entries.map((entry, index) => {
    const { id, recipe } = entry
    const draft = kinds[index].toDraft(entry)
    const origin = { recipe, rejections: { grade: 2 }, draftHash: hashValue(draft) }
    return { id, kind: recipe.kind, title: '</script>', draft, params: recipe.params, seed: 'a', origin }
  })
  const broken = {
    ...puzzles[0],
    id: 'broken',
    title: 'Half done',
    draft: { text: 'pet: cat, dog\ncat next t' },
  }
  const project = {
    puzzles: [...puzzles, broken],
    presets: [{ kind: 'zebra', name: 'Mine', params: puzzles[0].params }],
    attachments: [{ hash: 'h', name: 'list.txt', text: 'AÑO' }],
  }
  const text = writeProject(kinds, project)

  it('reads back whole, broken drafts included', () => {
    expect(readDocument(kinds, text, 'file')).toEqual({ type: 'project', project })
  })

  it('keeps a recipe only for the puzzles that nobody has edited', () => {
    const reread = readDocument(kinds, text, 'file').project.puzzles
    expect(reread.map(standingRecipe)).toEqual([...entries.map(({ recipe }) => recipe), undefined])
  })

  it('gives its sound drafts as puzzles, and says what is wrong with the others', () => {
    expect(outline(text)).toEqual([
      ...entries.map(({ id }) => id),
      expect.stringMatching(/^broken → Half done: line 2, column/),
    ])
  })

  it('is refused when a newer release wrote it, or two puzzles share an id', () => {
    expect(outline(text.replace('"formatVersion": 1', '"formatVersion": 9'))).toMatch(/format version 9/)
    expect(outline(writeProject(kinds, { ...project, puzzles: [broken, broken] }))).toMatch(
      /Two puzzles have the id “broken”/,
    )
  })
})
