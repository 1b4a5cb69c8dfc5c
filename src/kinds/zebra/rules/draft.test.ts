import { expect, test } from 'vitest'
import { withText } from '../prose/form-edit'
import { compileDraft, essenceOf, intendedOf, toDraft } from './draft'
import { renameCategory, renameItem, setLanguage } from '../notation/edits'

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

test('aliases call for no new analysis', () => {
  expect(essenceOf(candidateOf(CAST.replace('cat', 'cat/kitty')))).toEqual(essenceOf(candidateOf(CAST)))
})

test('the intended solution survives renames and translation, but is never guessed or compiled', () => {
  const solution = { color: ['green', 'red'], pet: ['cat', 'dog'] }
  const draft = toDraft({ ...candidateOf(`theme: street\n${CAST}`), solution })
  const after = (text: string, from = draft) => intendedOf(from, candidateOf(text).puzzle)
  expect(compileDraft(draft).candidate!.solution).toBeUndefined()
  expect(after(draft.text)).toEqual(solution)
  expect(after(setLanguage(draft.text, 'es'))).toEqual({
    color: ['verde', 'rojo'],
    mascota: ['gato', 'perro'],
  })
  expect(after(renameCategory(draft.text, 0, 'paint'))).toEqual({ paint: solution.color, pet: solution.pet })
  const once = withText(draft, renameItem(draft.text, 0, 0, 'pink'))
  const twice = renameItem(once.text, 0, 1, 'teal')
  expect(after(twice, once)?.color).toEqual(['teal', 'pink'])
  expect(after(twice)).toBeUndefined()
  expect(after(`${draft.text}drink: tea, milk`)).toBeUndefined()
})
