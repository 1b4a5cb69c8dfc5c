import { describe, expect, it } from 'vitest'
import { finish } from '@/core/work'
import { readWordList, type ListRole } from './word-list'

const read = (text: string, role: ListRole = 'list') => finish(readWordList(text, role))
const answers = (text: string, role?: ListRole) => read(text, role).words.map(({ answer }) => answer)

describe('reading a word list', () => {
  it.each([
    ['WORD;SCORE', 'CAT;60\nice cream;45\n'],
    ['Windows lines, a mark and comments', '\ufeff# mine\r\ncat;60\r\n\r\n// more\r\nice cream ; 45\r\n'],
    ['tabs', 'cat\t60\nice cream\t45'],
    ['spaces', 'cat 60\nice cream 45'],
    ['a header in another order', 'Score,Word\n60,cat\n45,ice cream'],
    ['a title and a Spanish header', 'Mi lista\n\nPalabra;Puntuación\ncat;60,0\nice cream;44,6'],
    ['exponents', 'cat;6.0E+01\nice cream;4.5E+01'],
    ['no spaces at all', 'Cat;60\r\nICECREAM;45'],
    ['a numbering column', '1,cat,60\n2,ice cream,45'],
    ['a hint for Excel', 'sep=;\n"cat";"60"\n"ice cream";"45"'],
  ])('reads scores from %s', (_, text) => {
    expect(read(text)).toEqual({
      words: [
        { answer: 'CAT', score: 60 },
        { answer: 'ICECREAM', score: 45 },
      ],
      rejected: [],
    })
  })

  it('reads plain words, even those that could be titles of columns', () => {
    expect(answers('word\nclue\nApollo 11\nconstructor\naño')).toEqual([
      'WORD',
      'CLUE',
      'APOLLO11',
      'CONSTRUCTOR',
      'AÑO',
    ])
    expect(answers('WORD;50\nSCORE;50\nANSWER;40')).toEqual(['WORD', 'SCORE', 'ANSWER'])
  })

  it('reads a list in which only some words have a score or a clue', () => {
    expect(read('cat\ndog;40\nemu;30;Big bird\nfox;20').words).toEqual([
      { answer: 'CAT' },
      { answer: 'DOG', score: 40 },
      { answer: 'EMU', score: 30, clue: 'Big bird' },
      { answer: 'FOX', score: 20 },
    ])
  })

  it('reads clues beside scores', () => {
    expect(read('word,clue,score\ncat,"Pet, often",60').words).toEqual([
      { answer: 'CAT', score: 60, clue: 'Pet, often' },
    ])
  })

  it('reports each unusable row with its line and reason, and keeps the rest', () => {
    const { words, rejected } = read('CAT;50\n\nC++;50\nDOG;high\nA;50\n;50\nEMU;-1\nFOX;250')
    expect(words).toEqual([
      { answer: 'CAT', score: 50 },
      { answer: 'FOX', score: 100 },
    ])
    expect(rejected.map(({ line, reason }) => [line, reason.key])).toEqual([
      [3, 'crossword-answer-character'],
      [4, 'crossword-row-bad-score'],
      [5, 'crossword-answer-short'],
      [6, 'crossword-answer-empty'],
      [7, 'crossword-row-bad-score'],
    ])
  })

  it('reports a bad score even when it is the only score', () => {
    expect(read('CAT;abc\nDOG;50\nEMU;x').rejected.map(({ line }) => line)).toEqual([1, 3])
  })

  it('reports the rows of a clue bank that have no clue', () => {
    expect(read('cat,A pet\ndog,\nemu,A big bird', 'clueBank').rejected).toMatchObject([{ line: 2 }])
  })

  it.each(['cat\ndog\nemu', 'cat, dog, emu', 'CAT;0\nDOG;0\nEMU;0', 'cat, dog\nemu'])(
    'reads the block list %j',
    (text) => {
      expect(answers(text, 'blocked')).toEqual(['CAT', 'DOG', 'EMU'])
    },
  )
})
