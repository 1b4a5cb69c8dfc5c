import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { LIMITS } from '@/core/limits'
import { coreCatalog } from '@/core/locales'
import { InputError, reasonOf } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { readAnswers } from '@/documents/answers'
import { readCase } from '@/documents/played/cases'
import { documentsCatalog } from '@/documents/locales'
import { readPlan } from '@/documents/plan'
import { readRecords } from '@/documents/read'
import { kinds } from '@/kinds'
import { readVocabulary } from '@/kinds/crossword/formats/vocabulary'
import { readWordList } from '@/kinds/crossword/formats/word-list'
import { readGrid } from '@/kinds/crossword/rules/grid-text'
import { readRiddleText } from '@/kinds/zebra/prose/riddle-text'
import { readSource } from '@/kinds/zebra/notation'

const t = createTranslator('en', [coreCatalog, documentsCatalog, ...kinds.map(({ catalog }) => catalog)])
const json = JSON.stringify

function candidateIn(text) {
  const [record] = readRecords(kinds, text, 'file')
  if (record.type === 'bad') throw new InputError(record.error)
  return record.candidate
}
const wordsIn = (text) => finish(readWordList(text, 'list')).words.map(({ answer }) => answer)
const vocabularyIn = (text) => finish(readVocabulary(text, { suggest: () => undefined }))

const riddle = (fields = {}) => ({
  kind: 'zebra',
  positions: 2,
  categories: [{ name: 'año', items: ['ñu', 'cat'] }],
  clues: [{ type: 'not', clue: { type: 'parity', a: 'año:ñu', parity: 'even' } }],
  ...fields,
})
const sum = (fields = {}) => ({
  kind: 'math',
  range: { min: 1, max: 9 },
  grid: [['-3', '*', '?', '=', '-12']],
  ...fields,
})

describe('files as people save them', () => {
  const RIDDLE = json({ puzzle: riddle(), solution: { año: ['ñu', 'cat'] } })

  test.each([
    ['decomposed accents', RIDDLE, RIDDLE.normalize('NFD')],
    ['an accent typed in two ways', RIDDLE, RIDDLE.replace('año:ñu', 'año:ñu'.normalize('NFD'))],
    [
      'capitals and spaces in its choices',
      RIDDLE,
      RIDDLE.replace(/(?<=:")(zebra|not|parity|even)/g, (word) => ` ${word.toUpperCase()}`),
    ],
    ['curly quotes', RIDDLE, RIDDLE.replace(/"([^"]*)"/g, '“$1”')],
    ['a Markdown fence', RIDDLE, `\`\`\`json\r\n${RIDDLE}\r\n\`\`\`\r\n`],
    ['x for times', json(sum()), json(sum()).replace('*', 'x')],
    ['× and a true minus', json(sum()), json(sum()).replace('*', '×').replaceAll('-', '−')],
  ])('a record with %s is the same puzzle', (_, clean, saved) => {
    expect(candidateIn(saved)).toEqual(candidateIn(clean))
  })

  test('a save may stand in a Markdown fence', () => {
    const save = readFileSync('src/compatibility/files/save-1.json', 'utf8')
    expect(readCase(kinds, `\`\`\`json\n${save}\n\`\`\`\n`).stored).toEqual(readCase(kinds, save).stored)
  })

  test('an empty file of answers is called empty', () => {
    expect(() => readAnswers('\n')).toThrow('document-empty')
  })

  test('a plan may have capitals', () => {
    const plan = (kind, level) => readPlan(kinds, json({ quotas: [{ kind, level: [level], count: 1 }] }))
    expect(plan('Math', 'Easy')).toEqual(plan('math', 'easy'))
  })

  test.each(['Monday\n', 'My first grid\n\n', '# Grid 3\nBy me\n'])('a grid may stand below %j', (title) => {
    expect(readGrid(`${title}Cat\n.#.\n...`)).toEqual(readGrid('CAT\n.#.\n...'))
  })

  test('a spreadsheet’s total is no word, though TOTAL may be', () => {
    expect(wordsIn('CAT;50\nEMU;60\nTotal;110')).toEqual(['CAT', 'EMU'])
    expect(wordsIn('Word,Score\ncat,20\nemu,30\nSuma,50')).toEqual(['CAT', 'EMU'])
    expect(wordsIn('CAT;50\nEMU;60\nTOTAL;55')).toEqual(['CAT', 'EMU', 'TOTAL'])
    expect(wordsIn('cat\nemu\ntotal')).toEqual(['CAT', 'EMU', 'TOTAL'])

    const { rows, notes } = vocabularyIn('Word,Clue\ncat,Furry pet\nemu,Big bird\nTotal,2')
    expect([rows.length, t(notes.at(-1))]).toEqual([2, 'Line 4 is read as a total, and left out: Total, 2'])
    expect(vocabularyIn('cat,Furry pet\ntotal,The whole amount').rows).toHaveLength(2)
  })
})

describe('limits', () => {
  const long = 'x'.repeat(LIMITS.clueLength + 1)
  const crossword = (fields) => ({
    kind: 'crossword',
    grid: [['.', '.']],
    clues: { across: [], down: [] },
    ...fields,
  })
  const record = (puzzle) => () => candidateIn(json(puzzle))
  const notation = (text) => () => {
    throw new InputError(readSource(text).problems[0].message)
  }

  test.each([
    [
      'a crossword’s clue',
      record(crossword({ clues: { across: [{ number: 1, text: long }], down: [] } })),
      '10,000',
    ],
    ['a riddle’s clue', record(riddle({ clues: [{ type: 'at-end', a: 'año:cat', text: long }] })), '10,000'],
    ['a pasted sentence', () => readRiddleText(`pet: cat, dog\n1. ${long}`), '10,000'],
    ['a clue’s wording in the notation', notation(`pet: cat, dog\ncat at 1 "${long}"`), '10,000'],
    ['a crossword’s grid', record(crossword({ grid: [Array(256).fill('.')] })), '255'],
    ['a grid file', () => readGrid('.'.repeat(256)), '255×255'],
    ['a word list', () => wordsIn('AB\n'.repeat(LIMITS.words + 11)), '5,000,000'],
    ['a riddle’s size', record(riddle({ positions: 11 })), '10'],
    ['a math range', record(sum({ range: { min: 1, max: 1_000_001 } })), '1,000,000'],
    ['a math board', record(sum({ grid: [Array(52).fill('#')] })), '51×51'],
  ])('%s over its limit is refused with the limit named', (_, read, limit) => {
    let reason
    try {
      read()
    } catch (error) {
      reason = reasonOf(error)
    }
    expect(reason?.key).not.toBe('error-unexpected')
    expect(t(reason)).toContain(limit)
  })

  test('the manual states each one', () => {
    const page = readFileSync('docs/limits.md', 'utf8')
    for (const [name, limit] of Object.entries(LIMITS)) {
      const row = page.split('\n').find((line) => line.includes(`\`${name}\``))
      expect(row, name).toContain(limit.toLocaleString('en'))
    }
  })
})
