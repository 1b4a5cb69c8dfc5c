import { describe, expect, it } from 'vitest'
import { finish } from '@/core/work'
import { logic } from '../engine/logic'
import { readSource } from '../notation'
import { replaceClue } from '../notation/edits'
import { Lexicon } from './lexicon'
import { sameMeaning } from './meaning'
import { withAlias, withFittingTheme, withPasted } from './pasted'
import { castOf, readPassage, readRiddleText, splitRiddle } from './riddle-text'
import { readSentence } from './sentence'
import english from './styles.en.txt?raw'
import spanish from './styles.es.txt?raw'
import { loosePhrases } from './ambiguity'

// Model-written sentences in the styles of published riddles, each with its clue, or `?` if it must be flagged.
describe.each([english, spanish].flatMap((file) => file.split('===\n')).map((block) => block.split('---\n')))(
  '%s',
  (head, body) => {
    it('reads each sentence rightly, or flags it where it cannot be sure', () => {
      const cast = castOf(head)
      const lexicon = new Lexicon(cast)
      const wrong = body
        .trim()
        .split('\n')
        .flatMap((line) => {
          const [text, wanted] = line.split(' => ')
          const reading = readSentence(text, lexicon)
          const expected = readSource(`${head}${wanted}`).clues.at(0)?.clue
          const isRight =
            reading.type === 'clue'
              ? expected && sameMeaning(reading.statement, expected, cast.positions)
              : wanted === '?'
          return isRight ? [] : `${text} ${JSON.stringify(reading)}`
        })
      expect(wrong).toEqual([])
    }, 60_000)
  },
)

const CAST = 'name: Ann/Nan, Bob, Cy\nshirt: red, orange, blue\njuice: orange, lime, plum\n'

describe('a pasted riddle', () => {
  it('keeps clues, questions and unread sentences, and passes over the introduction', () => {
    const { riddle, unread, scene } = readRiddleText(
      `\ufeffThe bench\r\n${CAST}\r\nThere are three friends in a row.\r\nClues:\r\n1. Nan wears red.\r\n2) Bob sits next to\r\nthe plum drinker.\r\n- Zed likes kiwi.\r\nWho drinks lime?`,
    )
    expect(riddle.clues).toEqual([
      { type: 'same', a: 'name:Ann', b: 'shirt:red', text: 'Nan wears red.' },
      { type: 'adjacent', a: 'name:Bob', b: 'juice:plum', text: 'Bob sits next to the plum drinker.' },
    ])
    expect(riddle.questions).toEqual(['juice:lime'])
    expect(unread.map(({ sentence }) => sentence.text)).toEqual(['Zed likes kiwi.'])
    expect(scene).toHaveLength(3)
  })

  it('is refused without categories, or with uneven ones', () => {
    expect(() => readRiddleText('Ann wears red.')).toThrow('zebra-reader-no-categories')
    expect(() => readRiddleText(`${CAST}pet: cat, dog`)).toThrow('"line":4')
  })

  it('asks which item was meant, and takes the answer', () => {
    const lexicon = new Lexicon(castOf(CAST))
    expect(readSentence('Bob likes orange.', lexicon)).toMatchObject({
      doubt: { start: 10, choices: ['shirt:orange', 'juice:orange'] },
    })
    expect(readSentence('Bob likes orange.', lexicon, new Map([[10, 'juice:orange']]))).toMatchObject({
      statement: { b: 'juice:orange' },
    })
  })

  it.each([
    ['street', CAST, 'Bob lives in the red house. The blue house is first.'],
    ['street', CAST, 'Bob vive en la casa roja. La casa azul es la primera.'],
    [undefined, CAST, 'Bob wears red. The house wine is kiwi.'],
    ['tower', `theme: tower\n${CAST}`, 'Bob lives in the red house. The blue house is first.'],
  ])('words later clues as a street only if the riddle is about houses: %s', (theme, cast, text) => {
    expect(readSource(withFittingTheme(cast, castOf(cast), splitRiddle(text).sentences)).riddle.theme).toBe(
      theme,
    )
  })

  it('reads a new alias, and keeps what is still unread as a comment', () => {
    const notation = withAlias(CAST, 'name:Bob', 'Robert')
    const riddle = castOf(notation)
    const pasted = splitRiddle('Robert wears red.\nZed likes kiwi.').sentences.map((sentence) => ({
      ...sentence,
      passage: readPassage(sentence, new Lexicon(riddle)),
    }))
    expect(withPasted(notation, riddle, pasted)).toContain(
      'Bob = red  "Robert wears red."\n# Zed likes kiwi.\n',
    )
  })
})

describe('the wording check', () => {
  const phrasesOf = (text: string) => loosePhrases(readSource(text), text)

  it('finds 2 solutions if "left of" is somewhere, and none if it is directly', () => {
    const { riddle } = readRiddleText('name: A, B, C\nA is left of B\nA is left of C')
    const text = 'name: A, B, C\nA left of B\nA before C "A is left of C"'
    const countUnder = (at: number) =>
      finish(logic.count({ ...riddle, clues: phrasesOf(text).map(({ readings }) => readings[at].clue) }, 9))
        .found
    expect(riddle.clues.map(({ type }) => type)).toEqual(['before', 'before'])
    expect([countUnder(0), countUnder(1)]).toEqual([2, 0])
  })

  it.each([
    [
      'Ann before red "Ann is on the left of the red shirt."',
      'Ann is directly on the left of the red shirt.',
    ],
    [
      'either Ann = red or Ann = plum "Ann either wears red or drinks plum."',
      'Ann either wears red or drinks plum, or both.',
    ],
    ['Ann between red and plum "Ann está entre red y plum."', 'Ann está justo entre red y plum.'],
  ])('makes the wording exact when a reading is picked: %s', (line, wording) => {
    const [{ readings }] = phrasesOf(CAST + line)
    const picked = replaceClue(CAST + line, 0, readings[1].clue)
    const [{ clue }] = readSource(picked).clues
    const reading = readSentence(wording, new Lexicon(castOf(CAST)))
    expect(clue.text).toBe(wording)
    expect(reading.type === 'clue' && sameMeaning(reading.statement, clue, 3)).toBe(true)
    expect(phrasesOf(picked)).toEqual([])
  })

  it('leaves alone a choice between items of one category', () => {
    expect(phrasesOf(`${CAST}either Ann = red or Ann = blue "Ann wears either red or blue."`)).toEqual([])
  })
})
