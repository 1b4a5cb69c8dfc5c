import { describe, expect, it } from 'vitest'
import { hashText } from '@/core/hash'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { readResource } from '@/node/resources'
import { loadWords, wordSourcesSchema } from '.'
import { wordTasks } from './tasks'

const assets = new AssetStore(readResource)
function attach(text: string) {
  assets.attach(hashText(text), text)
  return hashText(text)
}
const load = (sources: object) => finish(loadWords(wordSourcesSchema.parse(sources), assets))

describe('a word bank', () => {
  it('layers lists over the default one, the later score winning', () => {
    const bank = load({ lists: [attach('CAT;10\nZZYZX;70'), attach('ZZYZX;80\nQWERTYUIOP')] })
    expect(['CAT', 'ZZYZX', 'QWERTYUIOP'].map((answer) => bank.scoreOf(answer))).toEqual([10, 80, 50])
    expect(bank.scoreOf('DOG')).toBe(load({}).scoreOf('DOG'))
    expect(bank.answers).toEqual([...new Set(bank.answers)].sort())
  })

  it('leaves out blocked words and those under the minimum score', () => {
    const bank = load({
      useDefault: false,
      lists: [attach('año;60\nano;60\nsol;39\nmar;40')],
      blocked: [attach('Ano')],
      minScore: 40,
    })
    expect(bank.answers).toEqual(['AÑO', 'MAR'])
    expect(bank.scores).toEqual([60, 40])
  })

  it('offers a clue bank’s clues first, then a list’s, then the default ones', () => {
    const bank = load({
      useDefault: false,
      lists: [attach('cat,From my list')],
      clueBanks: [attach('cat,From my bank')],
    })
    expect(bank.cluesFor('CAT')).toEqual(['From my bank', 'From my list', ...load({}).cluesFor('CAT')])
    expect(bank.cluesFor('constructor')).toEqual([])
  })

  it('names the file and line of a rejected row', () => {
    const source = attach('cat\nr2/d2')
    expect(load({ lists: [source] }).rejected).toMatchObject([{ source, line: 2, text: 'r2/d2' }])
  })

  it('knows forms of one word, in the default list and in a user’s', () => {
    const { familyOf } = load({ lists: [attach('zorb\nzorbs\nzorbing\ngato\ngatos')] })
    for (const family of [
      'EAT EATS ATE EATEN EATER EATUP',
      'MOUSE MICE',
      'SAD SADLY',
      'ZORB ZORBS ZORBING',
      'GATO GATOS',
    ]) {
      expect(new Set(family.split(' ').map(familyOf)).size, family).toBe(1)
    }
    for (const pair of ['CORN CORNER', 'CAR CARED', 'EAR EARLY', 'SEE SEED']) {
      expect(new Set(pair.split(' ').map(familyOf)).size, pair).toBe(2)
    }
  })

  it('is loaded once for the same sources, and has another hash for others', () => {
    expect(load({})).toBe(load({}))
    expect(load({ minScore: 50 }).hash).not.toBe(load({}).hash)
  })

  it('pauses often while it reads a big list', () => {
    const list = attach(Array.from({ length: 30_000 }, (_, index) => `W${index};50`).join('\n'))
    expect([...loadWords(wordSourcesSchema.parse({ lists: [list] }), assets)].length).toBeGreaterThan(20)
  })
})

describe('the word tasks', () => {
  it('count what a list holds', () => {
    const hash = attach('cat;55;A pet\nemus;100\nc/o;5')
    expect(finish(wordTasks.inspectList.run({ hash, role: 'list' }, assets))).toMatchObject({
      total: 2,
      byLength: [0, 0, 0, 1, 1],
      byScore: [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
      withClues: 1,
      rejected: [{ line: 3 }],
    })
  })

  it('suggest no clue that gives its answer away', () => {
    const words = wordSourcesSchema.parse({ lists: [attach('zorb,Go zorbing\nzorb,Big ball')] })
    expect(finish(wordTasks.describeAnswers.run({ words, answers: ['ZORB', 'QQQ'] }, assets))).toEqual([
      { answer: 'ZORB', score: 50, clues: ['Big ball'] },
      { answer: 'QQQ', clues: [] },
    ])
  })
})
