import { cuss } from 'cuss'
import { describe, expect, it } from 'vitest'
import { AssetStore } from '@/jobs/asset-store'
import { DefaultList } from '@/kinds/crossword/engine/words/default-list'
import { checkClue } from '@/kinds/crossword/rules/clues/clue-checks'
import { wordsOf } from '@/kinds/crossword/rules/letters'
import { readResource } from '@/node/resources'
import { ListBuilder } from './entries'
import { filesFor } from './files'
import { readList, readPackageWords } from './packages'

const list = DefaultList.of(new AssetStore(readResource))
const pairs = list.answers.flatMap((answer) => list.cluesFor(answer).map((clue) => ({ answer, clue })))

describe('the default word list', () => {
  it('is what its sources build, with none of their lines lost', () => {
    const builder = new ListBuilder()
    const files = Object.entries(filesFor(builder.build()))
    const stale = files.filter(([path, text]) => new TextDecoder().decode(readResource(path)) !== text)
    expect(stale.map(([path]) => path)).toEqual([])
    expect(builder.complaints).toEqual([])
    expect(files.reduce((bytes, [, text]) => bytes + Buffer.byteLength(text), 0)).toBeLessThan(15e6)
  })

  it('has sorted, different, scored answers of every length that a 15×15 grid needs', () => {
    expect(list.answers).toEqual([...new Set(list.answers)].sort())
    expect(list.answers.filter((answer) => !/^[A-Z]{3,21}$/.test(answer))).toEqual([])
    expect(list.scores.filter((score) => !(score >= 20 && score <= 100))).toEqual([])
    for (let length = 3; length <= 15; length++) {
      expect(list.answers.filter((answer) => answer.length === length).length).toBeGreaterThan(40)
    }
  })

  it('has a short, whole clue for every answer', () => {
    const isWhole = (clue: string) =>
      /^["A-Z\d_]/.test(clue) && !/[*|]|\s\s|[ ,;:]$|\b(?:the|an|and|or)$/.test(clue)
    expect(pairs.filter(({ clue }) => clue.length > 55 || !isWhole(clue))).toEqual([])
  })

  it('has no clue that holds its answer or its stem', () => {
    const leaks = pairs.filter(
      ({ answer, clue }) => checkClue(answer, clue).length > 0 || clue.toUpperCase().includes(answer),
    )
    expect(leaks).toEqual([])
  })

  it('has nothing offensive in an answer or a clue', () => {
    const harmless = new Set(readList('harmless').flat())
    const rude = [
      ...Object.keys(cuss).filter((word) => cuss[word] > 0),
      ...readPackageWords('naughty-words/en.json'),
      ...readList('offensive').flat(),
    ]
    const banned = new Set(rude.filter((word) => !harmless.has(word)).map((word) => word.toUpperCase()))
    expect(
      pairs.filter(({ answer, clue }) =>
        [answer, ...wordsOf(clue.replaceAll("'", ''))].some((word) => banned.has(word)),
      ),
    ).toEqual([])
  })

  it('puts a word and its form in -S in one family', () => {
    const strays = list.answers.filter(
      (answer) =>
        !answer.endsWith('S') &&
        (list.familyOf(`${answer}S`) ?? list.familyOf(answer)) !== list.familyOf(answer),
    )
    // These only look like the singulars of EDDIES, PASSES, THESES and TOUCHES.
    expect(strays).toEqual(['EDDIE', 'PASSE', 'THESE', 'TOUCHE'])
  })

  it.each([
    ['ABETS', 'Helps in a crime'],
    ['FLED', 'Ran away'],
    ['GIVEN', 'Donated'],
    ['SIPPING', 'Drinking slowly'],
    ['WRITHED', 'Twisted and turned'],
    ['DEFIES', 'Openly resists'],
    ['EPOCHS', 'Eras'],
    ['IOTAS', 'Tiny amounts'],
    ['MICE', 'Cheese-loving rodents'],
    ['OMENS', 'Signs of things to come'],
    ['EXITS', 'Ways out'],
    ['NONOS', 'Forbidden things'],
    ['SSNS', 'Nine-digit IDs: Abbr.'],
    ['CAYS', 'Small, low islands'],
    ['METALS', 'Iron and tin'],
    ['BEAGLES', 'Snoopy and others'],
    ['HAZIER', 'Foggier'],
    ['ODDEST', 'Strangest'],
    ['ATEIN', 'Dined at home'],
  ])('makes the clue of %s agree with it: %s', (answer, clue) => {
    expect(list.cluesFor(answer)).toContain(clue)
  })
})
