import { describe, expect, it } from 'vitest'
import { runGates } from '@/core/gates/run'
import { Random } from '@/core/generation/random'
import { createTranslator, LOCALES } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { zebra } from '..'
import { areEquivalent } from '../engine/equivalence'
import { randomStatement } from '../engine/fixtures'
import { confirmationOf, confirmed } from '../rules/confirmation'
import { compileDraft, toDraft } from '../rules/draft'
import { entitiesOf } from '../rules/model'
import { readSource } from '../notation'
import * as edits from '../notation/edits'
import { entitiesIn, renamedIn } from '../rules/relations'
import { riddleSchema } from '../rules/schema'
import { castRiddle, THEME_IDS } from '../themes'
import { sentencesOf, withSentences } from '../wording'
import { withText } from './form-edit'
import { sameMeaning } from './meaning'
import { withPasted, withPastedConfirmed } from './pasted'
import { castOf, readRiddleText } from './riddle-text'
import { sentenceFaults, wordingGate } from './sentence-check'
import english from './styles.en.txt?raw'
import spanish from './styles.es.txt?raw'

const CAST = 'name: Ann, Bob, Carla\npet: cat, dog, fox\n'
const t = createTranslator('en', [zebra.catalog])
const riddleOf = (text: string) => readSource(text).riddle
const gateOf = (clues: string, cast = CAST) => finish(wordingGate(riddleOf(cast + clues)))
const published = (puzzle) => finish(runGates(zebra, { puzzle }, undefined))
const withConfirmed = (text: string) =>
  edits.replaceClue(text, 0, confirmed(riddleOf(text).clues[0], riddleOf(text)))

describe('the wording gate', () => {
  it('withholds a riddle whose sentence contradicts its key, naming the clue and both meanings', () => {
    const { type, gate } = published({
      kind: 'zebra',
      positions: 2,
      categories: [{ name: 'name', items: ['Ann', 'Bob'] }],
      clues: [{ type: 'at', a: 'name:Ann', position: 1, text: 'Ann lives in the second house.' }],
    })
    expect([type, gate.gate, gate.verdict]).toEqual(['withheld', 'wording', 'fail'])
    expect(t(gate.reason)).toMatch(/Clue 1:.*second house.*reads as.*position 2.*logic says.*position 1/)
  })

  it.each([
    'Bob at 2 "Bob lives in the second house."',
    'Bob at even "Bob lives in the middle house."',
    'dog = Ann "Ann adores the dog."',
    'Ann 1 away from cat "The cat owner lives next to Ann."',
    'Ann before Bob "Ann lives to the left of Bob."',
    'Ann directly before Bob "Ann lives to the left of Bob."',
    'Ann = cat or Ann at 1 "Ann either owns the cat or lives in the first house."',
    'Ann != cat and cat not at 1 and Ann not at 1 "Neither Ann nor the cat owner lives in the first house."',
    'cat not at 1 and Ann not at 1 "Neither Ann nor the cat owner lives in the first house."',
    'Bob at 2 "Bob vive en la segunda casa."',
  ])('passes a sentence that means what its logic does: %s', (clue) => {
    expect(gateOf(clue).verdict).toBe('pass')
  })

  it.each([
    'Bob at 3 "Bob lives in the second house."',
    'Bob at 3 "Bob finished second."',
    'Bob not at 2 "Bob lives in the second house."',
    'Ann = cat "Ann adores the dog."',
    'Ann next to cat "The cat fancier lives with Ann."',
    'Bob before Ann "Ann lives to the left of Bob."',
    'Ann before Bob "Ann lives directly to the left of Bob."',
  ])('fails one that means something else: %s', (clue) => {
    expect(gateOf(clue).verdict).toBe('fail')
  })

  it.each([
    ['Carla', 'Clara', 'Clara next to dog "Carla lives next to the dog owner."'],
    ['Bob', 'Robert', 'Robert at 2 "Bob lives in the second house."'],
    ['dog', 'wolf', 'Ann = wolf "Ann owns the dog."'],
  ])('fails one that still names %s, who is now %s', (old, name, clue) => {
    const gate = gateOf(clue, CAST.replace(old, name))
    expect(gate.verdict).toBe('fail')
    expect(t(gate.reason)).toContain(`names “${old}”, which is not an item. Its logic is about “${name}”`)
  })

  it.each([
    'Ann at 1 "It all starts with Ann."',
    'Ann = dog "Ann keeps man’s best friend."',
    'Ann != dog "Ann shuns the dog."',
    'Ann at 3 "Ann lives in the first house counting backwards."',
    'Ann = dog "Ann lives nextdoor to the dog."',
    'Ann = dog "Ann lives nxt to the dog."',
  ])('cannot vouch for this until it is confirmed: %s', (clue) => {
    const gate = gateOf(clue)
    expect(gate.verdict).toBe('unknown')
    expect(t(gate.reason)).toMatch(/Its logic says “[^”]+” Correct it, or confirm it [^.]+\.$/)
    expect(gateOf(withConfirmed(CAST + clue), '').verdict).toBe('pass')
  })

  it('reports a sure fault before a doubt, and names the other clues', () => {
    const gate = gateOf('Ann at 1 "It all starts with Ann."\nBob at 3 "Bob lives in the second house."')
    expect([gate.verdict, t(gate.reason)]).toEqual([
      'fail',
      expect.stringMatching(/^Clue 2:.*Also check clue 1\./),
    ])
  })

  it('passes the samples, and whatever plain sentence the reader read', () => {
    const samples = LOCALES.flatMap((locale) => zebra.samples(locale))
    expect(samples.flatMap(({ draft }) => sentenceFaults(riddleOf(draft.text)))).toEqual([])
    const doubted = []
    for (const block of [english, spanish].flatMap((file) => file.split('===\n'))) {
      const { riddle } = readRiddleText(block.replace('---\n', '').replace(/ => .*/g, ''))
      expect(riddle.clues.length).toBeGreaterThan(0)
      doubted.push(...sentenceFaults(riddle).map(({ reason }) => reason.args.words))
    }
    expect(doubted).toEqual(['winner', 'off', 'pulled', 'lead'])
  }, 60_000)
})

describe.each(THEME_IDS.flatMap((theme) => LOCALES.map((locale) => [theme, locale])))(
  'the sentences of %s in %s',
  (theme, locale) => {
    const random = new Random(`${theme} ${locale}`)
    const cast = { kind: 'zebra', positions: 4, ...castRiddle(theme, locale, 4, 3, random), clues: [] }
    const clues = Array.from({ length: 14 }, () => randomStatement(cast, random, 1))
    const riddle = withSentences({ ...cast, clues })

    it('pass, even once the riddle has another theme or language', () => {
      const moved = { ...riddle, theme: undefined, locale: locale === 'en' ? 'es' : 'en' }
      expect([...sentenceFaults(riddle), ...sentenceFaults(moved)]).toEqual([])
    })

    it('never pass over logic that was changed', () => {
      const changed = clues.flatMap((clue, index) => {
        const [first] = entitiesIn(clue)
        const other = random.pick(entitiesOf(cast.categories))
        const types = ['same', 'different', 'adjacent', 'not-adjacent', 'immediately-left', 'before']
        const mutants = [
          { type: 'not', clue },
          renamedIn(clue, (entity) => (entity === first ? other : entity)),
          ...('position' in clue ? [{ ...clue, position: (clue.position % 4) + 1 }] : []),
          ...('offset' in clue ? [{ ...clue, offset: clue.offset + 1 }] : []),
          ...('b' in clue ? [{ type: random.pick(types), a: clue.a, b: clue.b }] : []),
          ...('of' in clue ? [{ ...clue, type: random.pick(['all', 'any', 'one']) }] : []),
        ]
        for (const mutant of mutants)
          expect(areEquivalent(mutant, clue, cast)).toBe(sameMeaning(mutant, clue, 4))
        return mutants
          .filter((mutant) => !sameMeaning(mutant, clue, 4))
          .map((mutant) => ({ ...mutant, text: riddle.clues[index].text }))
      })
      const flagged = sentenceFaults({ ...cast, clues: changed }).map(({ index }) => index)
      expect(changed.length).toBeGreaterThan(14)
      expect(changed.filter((_, index) => !flagged.includes(index))).toEqual([])
    }, 30_000)
  },
)

describe('a confirmation', () => {
  const text = withConfirmed(`${CAST}Ann at 1 "It all starts with Ann."\nBob at 2\nAnn = cat\nBob = dog`)

  it('has a code that stored files can rely on', () => {
    expect(confirmationOf(riddleOf(text).clues[0], riddleOf(text))).toBe('e454c10f')
  })

  it('survives publishing, JSON and the way back to a draft', () => {
    const { proven } = published(riddleOf(text))
    const stored = riddleSchema.parse(JSON.parse(JSON.stringify(proven.puzzle)))
    const { candidate } = compileDraft(toDraft({ puzzle: stored }))
    expect(candidate.puzzle).toEqual(riddleOf(text))
    expect(published(candidate.puzzle).type).toBe('published')
  })

  it('overrules a reader that is wrong', () => {
    expect(gateOf(withConfirmed(`${CAST}Ann = dog "Ann is no stranger to the dog."`), '').verdict).toBe(
      'pass',
    )
  })

  it.each([
    ['the logic', 'Ann at 1', 'Ann at 3'],
    ['the sentence', 'starts', 'ends'],
  ])('lapses when %s changes', (_, old, next) => {
    const gate = gateOf(text.replace(old, next), '')
    expect([gate.verdict, t(gate.reason)]).toEqual([
      'fail',
      expect.stringContaining('Its confirmation is for'),
    ])
  })

  it('lapses when the position that it names gets another label', () => {
    const dated = withConfirmed(`${CAST}year (axis): 1990, 1991, 1992\nAnn at 1990 "Ann opened the decade."`)
    expect(gateOf(dated, '').verdict).toBe('pass')
    expect(gateOf(dated.replaceAll('1990', '1985'), '').verdict).toBe('fail')
  })

  const PRICED = `${CAST}price (axis): $10, $15, $20\nAnn directly before Bob "Bob outspent Ann by a fiver."`

  it.each([
    ['the labels change', PRICED, '$10, $15, $20', '$10, $20, $30'],
    ['the labels are reversed', PRICED, '$10, $15, $20', '$20, $15, $10'],
    ['the axis measures something else', PRICED, 'price', 'debt'],
    ['a position is added', 'name: Ann, Bob, Cy\nAnn at 3 "Ann brings up the rear."', 'Cy', 'Cy, Di'],
    ['another amount changes', `${CAST}age: 20, 30, 40\nAnn = age:40 "Ann is the doyenne."`, '20', '50'],
  ])('lapses when %s, by text or by form', (_, source, old, next) => {
    const text = withConfirmed(source)
    const edited = text.replace(old, () => next)
    expect([gateOf(text, '').verdict, gateOf(edited, '').verdict]).toEqual(['pass', 'fail'])
    expect(readSource(withText({ text }, edited).text).clues[0].clue.text).toBeUndefined()
  })

  it('of who has what outlasts a change of the axis', () => {
    const text = withConfirmed(`${CAST}year (axis): 1990, 1991, 1992\nAnn = dog "Ann dotes on the dog."`)
    expect(gateOf(text.replace('1990', '1985'), '').verdict).toBe('pass')
  })

  it('is not given to a pasted sentence that the author did not settle', () => {
    const statement = { type: 'same', a: 'name:Bob', b: 'pet:dog' }
    const pasted = [{ text: 'Bob sold the dog.', passage: { type: 'clue', statement } }]
    const notation = withPastedConfirmed(withPasted(CAST, castOf(CAST), pasted), pasted)
    expect(gateOf(notation, '').verdict).toBe('unknown')
  })

  it('is not missed once the reader agrees', () => {
    expect(gateOf(text.replace('It all starts with Ann.', 'Ann lives in the first house.'), '').verdict).toBe(
      'pass',
    )
  })

  it('is given to a pasted sentence whose clue the author built', () => {
    const pasted = [
      {
        text: 'Ann leads.',
        isSettled: true,
        passage: { type: 'clue', statement: { type: 'at', a: 'name:Ann', position: 1 } },
      },
    ]
    const old = `${CAST}Bob at 2 "Bob is boxed in."`
    const notation = withPastedConfirmed(withPasted(old, castOf(CAST), pasted), pasted)
    expect(sentenceFaults(riddleOf(notation))).toMatchObject([{ index: 0 }])
  })
})

describe('an edit by a form', () => {
  const SECOND = 'Bob at 2 "Bob lives in the second house."'
  const rename = (category, item, name) => (text) => edits.renameItem(text, category, item, name)
  const restate = (change) => (text) =>
    edits.replaceClue(text, 0, { ...readSource(text).clues[0].clue, ...change })
  function sentenceAfter(text: string, edit: (text: string) => string) {
    const { riddle, clues } = readSource(withText({ text }, edit(text)).text)
    expect(sentenceFaults(riddle)).toEqual([])
    return clues[0].clue.text
  }

  it.each([
    [SECOND, rename(0, 1, 'Robert'), 'Robert lives in the second house.'],
    ['Ann = dog "Ann adores the dog."', rename(1, 1, 'wolf'), 'Ann adores the wolf.'],
    [
      'Ann = dog "Ann adores the dog."',
      (text) => edits.renameCategory(text, 1, 'animal'),
      'Ann adores the dog.',
    ],
    [SECOND, rename(0, 0, 'Ana'), 'Bob lives in the second house.'],
    [SECOND, restate({ foothold: true }), 'Bob lives in the second house.'],
    [
      'year (axis): 1990, 1991, 1992\nBob at 1991 "Bob came in 1991."',
      (text) => edits.setAxis(text, { name: 'year', labels: ['1990', '1995', '1999'] }),
      'Bob came in 1995.',
    ],
  ])('keeps a sentence up to date: %s', (clue, edit, sentence) => {
    expect(sentenceAfter(CAST + clue, edit)).toBe(sentence)
  })

  it.each([
    [SECOND, restate({ position: 3 })],
    ['Ann at 1 "It all starts with Ann."', restate({ position: 3 })],
    ['Ann = dog "Ann keeps dogs."', rename(1, 1, 'wolf')],
    ['Ann = dog "Ann has a dog."', rename(1, 1, 'owl')],
    ['Bob at 3 "Bob lives in the last house."', edits.addPosition],
  ])('drops one that it cannot mend: %s', (clue, edit) => {
    expect(sentenceAfter(CAST + clue, edit)).toBeUndefined()
  })

  it('carries a confirmation through a rename, but not through new logic', () => {
    const text = withConfirmed(`${CAST}Ann at 1 "It all starts with Ann."`)
    expect(sentenceAfter(text, rename(0, 0, 'Zoe'))).toBe('It all starts with Zoe.')
    expect(sentenceAfter(text, (old) => edits.renameCategory(old, 0, 'who'))).toBe('It all starts with Ann.')
    expect(sentenceAfter(text, restate({ position: 2 }))).toBeUndefined()
  })

  it('leaves a faulty sentence of another clue for the author to settle', () => {
    const text = `${CAST}Bob at 3 "Bob lives in the second house."`
    const added = edits.addClue(text, { type: 'at', a: 'name:Ann', position: 1 })
    expect(withText({ text }, added).text).toBe(added)
  })
})

it('offers no harder or easier riddle that keeps a sentence over new logic', () => {
  const puzzle = riddleOf(`${CAST}Ann directly before Bob\nCarla at 3\ncat directly before dog\nfox at 1`)
  const clues = sentencesOf(puzzle).map((text, at) => ({
    ...puzzle.clues[at],
    text: text.replace('stands', 'lives'),
  }))
  const draft = toDraft({ puzzle: { ...puzzle, clues } })
  const offers = [
    ...['harder', 'easier'].flatMap((way) => finish(zebra.advisor.adjustments(draft, way))),
    ...['normal', 'hard'].flatMap((level) => finish(zebra.advisor.reach(draft, level)) ?? []),
  ]
  expect(offers.flatMap(({ changes }) => changes.map(({ key }) => key))).toContain('zebra-offer-replace')
  expect(offers.flatMap((offer) => sentenceFaults(riddleOf(offer.draft.text)))).toEqual([])
})
