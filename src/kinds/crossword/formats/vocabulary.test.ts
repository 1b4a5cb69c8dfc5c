import { describe, expect, it } from 'vitest'
import { InputError } from '@/core/messages'
import { finish } from '@/core/work'
import { readVocabulary } from './vocabulary'

const known = new Map([
  ['CAT', 'Purring pet'],
  ['PAN', 'Skillet'],
])
const read = (text: string, answerColumn?: number) =>
  finish(readVocabulary(text, { answerColumn, suggest: (answer) => known.get(answer) }))
const pairs = (text: string, answerColumn?: number) =>
  read(text, answerColumn).rows.map((row) => [row.type === 'usable' ? row.answer : row.reason.key, row.clue])
const notes = (text: string) => read(text).notes.map(({ key }) => key)

const EXPECTED = [
  ['CAT', 'A small, furry pet'],
  ['XRAY', 'Picture of bones'],
  ['CELLWALL', 'It surrounds a plant’s units'],
]
const table = (row: (word: string, clue: string, number: number) => string, joint = '\n') =>
  ['cat', 'X-ray', 'cell wall'].map((word, index) => row(word, EXPECTED[index][1], index + 1)).join(joint)

describe('reading a vocabulary', () => {
  it.each([
    ['quoted commas', table((w, c) => `${w},"${c}"`)],
    ['unquoted commas', table((w, c) => `${w},${c}`)],
    ['commas and spaces', table((w, c) => `${w}, ${c}`)],
    ['quotes after a space', table((w, c) => `"${w}", "${c}"`)],
    ['semicolons', table((w, c) => `${w};${c}`, '\r\n')],
    ['tabs', table((w, c) => `${w}\t${c}`, '\r')],
    ['the clue first', table((w, c) => `${c}\t${w}`)],
    ['the clue first, unquoted', table((w, c) => `${c},${w}`)],
    ['a numbering column', table((w, c, n) => `${n};${w};${c}`)],
    ['empty rows and columns', table((w, c) => `;${w};${c};;`, '\n;;;;\n')],
    ['a header', `Word,Definition\n${table((w, c) => `${w},"${c}"`)}`],
    ['a Spanish header, reversed', `N.º;Definición;Palabra\n${table((w, c, n) => `${n};${c};${w}`)}`],
    [
      'a header with other columns',
      `#,Term,Unit,Hint\n${table((w, c, n) => `${n},${w},Biology and more,"${c}"`)}`,
    ],
    ['a title above the header', `Unit 3;\n;\nAnswer;Clue\n${table((w, c) => `${w};${c}`)}`],
    ['a title and no header', `Biology words\n${table((w, c) => `${w}\t${c}`)}`],
    ['dashes', table((w, c) => `${w} - ${c}`)],
    ['long dashes and bullets', table((w, c) => `• ${w} — ${c}`)],
    ['colons and numbers', table((w, c, n) => `${n}. ${w}: ${c}`)],
    ['colons under a title with one', `Unit 3: Biology\n\n${table((w, c) => `${w}: ${c}`)}`],
    ['gaps', table((w, c) => `${w.padEnd(12)}${c}`)],
    ['a Markdown table', `\`\`\`\n| Word | Clue |\n|---|---|\n${table((w, c) => `| ${w} | ${c} |`)}`],
    ['a line break in a cell', table((w, c) => `${w},"${c.replace(' ', '\n')}"`)],
  ])('reads a table with %s', (_, text) => {
    expect(pairs(text)).toEqual(EXPECTED)
  })

  it('keeps quotation marks that belong to a clue, and does not let one swallow the next rows', () => {
    expect(pairs('poe,"The Raven" poet\nfoot,"12 long\nemu,A big bird')).toEqual([
      ['POE', '"The Raven" poet'],
      ['FOOT', '"12 long'],
      ['EMU', 'A big bird'],
    ])
  })

  it('keeps a first row whose answer could be the title of a column', () => {
    expect(pairs('word,A unit of language\nclue,A hint for a solver').map(([answer]) => answer)).toEqual([
      'WORD',
      'CLUE',
    ])
  })

  it('takes the title from above the table, and counts lines as an editor does', () => {
    const { title, rows } = read('Pets\n\nWord,Clue\ncat,"It\npurrs"\n\ndog,It barks')
    expect(title).toBe('Pets')
    expect(rows.map(({ line }) => line)).toEqual([4, 7])
  })

  it('says so when either column could hold the answers, and takes the one that is asked for', () => {
    const text = 'gato,cat\nperro,dog'
    expect(notes(text)).toEqual(['crossword-vocabulary-guessed'])
    expect(pairs(text)[0]).toEqual(['GATO', 'cat'])
    expect(pairs(text, 2)[0]).toEqual(['CAT', 'gato'])
  })

  it('takes numbers as clues when there are no others', () => {
    expect(pairs('uno,1\ndos,2')[1]).toEqual(['DOS', '2'])
  })

  it('refuses a column that the table lacks', () => {
    expect(() => read('cat,A pet', 3)).toThrow(InputError)
  })

  it('gives a reason for each row that cannot be used', () => {
    expect(
      pairs('cat,A pet\nC++,A language\ndog,\nI,Myself alone\nCat,A feline\n,No word').map(
        ([first]) => first,
      ),
    ).toEqual([
      'CAT',
      'crossword-answer-character',
      'crossword-row-no-clue',
      'crossword-answer-short',
      'crossword-vocabulary-repeat',
      'crossword-answer-empty',
    ])
  })

  it('skips a row that repeats another exactly, and says so', () => {
    expect(pairs('cat,A small pet\ncat,A small pet')).toHaveLength(1)
    expect(notes('cat,A small pet\ncat,A small pet')).toContain('crossword-vocabulary-same-row')
  })

  it('warns of a clue that gives its answer away, and still uses it', () => {
    expect(read('cat,A cat says meow').rows).toMatchObject([
      { type: 'usable', warnings: [{ key: 'crossword-clue-check-answer' }] },
    ])
  })

  it('suggests clues for bare English words, but not for a Spanish list with one English lookalike', () => {
    expect(pairs('cat\npan')).toEqual([...known])
    expect(read('pan\nleche\nqueso').rows.map(({ type }) => type)).toEqual([
      'unusable',
      'unusable',
      'unusable',
    ])
  })

  it('reads bare words on one line as a list of answers', () => {
    expect(pairs('cat, pan, zzz').map(([first]) => first)).toEqual(['CAT', 'PAN', 'crossword-row-no-clue'])
  })
})
