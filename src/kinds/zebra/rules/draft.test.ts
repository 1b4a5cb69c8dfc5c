import { expect, test } from 'vitest'
import { compileDraft, essenceOf, toDraft } from './draft'

const CAST = 'color: red, green\npet: cat, dog\n\n'
const candidateOf = (text: string) => compileDraft({ text }).candidate!

test('a draft spells out only the wording that is the author’s own', () => {
  const text = `${CAST}red = cat\n[x] foothold dog at 1  "Dogs come first."\n\nask dog\n`
  expect(candidateOf(text).puzzle.clues[0].text).toBe('The person with the color “red” owns the cat.')
  expect(toDraft(candidateOf(text)).text).toBe(text)
})

test('labels, wording, comments and the theme call for no new analysis, but a question does', () => {
  const essence = essenceOf(candidateOf(`${CAST}red = cat`))
  const dressed = candidateOf(`theme: street\n${CAST}[x] foothold red = cat "Mine." # note`)
  expect(essenceOf({ ...dressed, solution: { color: [] } })).toEqual(essence)
  expect(essenceOf(candidateOf(`${CAST}red = cat\nask cat`))).not.toEqual(essence)
})
