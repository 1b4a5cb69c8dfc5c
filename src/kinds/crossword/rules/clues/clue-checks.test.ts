import { describe, expect, it } from 'vitest'
import { checkClue } from './clue-checks'

const faults = (answer: string, clue: string) =>
  checkClue(answer, clue).map(({ key }) => key.split('-').at(-1))

describe('checking a clue', () => {
  it.each([
    ['CAT', ' ', 'empty'],
    ['CAT', 'word '.repeat(30), 'long'],
    ['CAT', 'A cat’s toy', 'answer'],
    ['CELLWALL', 'The cell wall of a plant', 'answer'],
    ['AZUCAR', 'Terrón de azúcar', 'answer'],
    ['EATS', 'What you do when eating', 'stem'],
    ['RUNNER', 'One who runs', 'stem'],
    ['CARRIED', 'Did carry', 'stem'],
    ['HAPPY', 'Full of happiness', 'stem'],
  ])('objects to %s clued as "%s"', (answer, clue, fault) => {
    expect(faults(answer, clue)).toEqual([fault])
  })

  it.each([
    ['ART', 'Part of a gallery'],
    ['CAR', 'It needs caring for'],
    ['BUTTER', 'Tasty but fatty'],
    ['THING', 'The object'],
    ['SEED', 'You see it in an apple'],
  ])('accepts %s clued as "%s", where letters only happen to match', (answer, clue) => {
    expect(faults(answer, clue)).toEqual([])
  })
})
