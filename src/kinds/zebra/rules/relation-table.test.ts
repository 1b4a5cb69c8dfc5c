import { describe, expect, it } from 'vitest'
import { createTranslator, LOCALES } from '@/core/messages/translator'
import { areEquivalent } from '../engine/equivalence'
import { riddleOf } from '../engine/fixtures'
import { zebraCatalog } from '../locales'
import { printRiddle, readSource } from '../notation'
import { ATOM_TYPES, atomOf, RELATIONS } from './relation-table'
import { isTrue } from './relations'
import { riddleSchema } from './schema'
import { sentencesOf } from '../wording'

const ENTITIES = ['a:a1', 'b:b1', 'c:c1']
const SIZE = 5
const places = [1, 2, 3, 4, 5]
const placings = places.flatMap((a) => places.flatMap((b) => places.map((c) => [a, b, c])))
const holds = (atom, placing) => isTrue(atom, (entity) => placing[ENTITIES.indexOf(entity)], SIZE)

describe.each(ATOM_TYPES)('the relation %s', (type) => {
  const { denies, looser = [], atOne, isSided = false } = RELATIONS[type]
  const atom = atomOf(type, ENTITIES, 2)
  const riddle = riddleOf(SIZE, 3, [atom])

  it.each(LOCALES)('is stored, written, read, worded and named in %s', (locale) => {
    expect(riddleSchema.parse(riddle)).toEqual(riddle)
    expect(readSource(printRiddle({ ...riddle, locale })).clues[0].clue).toEqual(atom)
    expect(sentencesOf({ ...riddle, locale })[0]).toMatch(/^[^{}]*a1[^{}]*\.$/)
    expect(createTranslator(locale, [zebraCatalog])(`zebra-relation-${type}`)).not.toContain('zebra-')
  })

  it('is what the table says of it', () => {
    const mirrored = (placing) => placing.map((position) => SIZE + 1 - position)
    expect(placings.some((one) => holds(atom, one) !== holds(atom, mirrored(one)))).toBe(isSided)
    for (const other of looser)
      expect(placings.filter((one) => holds(atom, one) && !holds(atomOf(other, ENTITIES, 2), one))).toEqual(
        [],
      )
    if (denies)
      expect(areEquivalent({ type: 'not', clue: atom }, atomOf(denies, ENTITIES, 2), riddle)).toBe(true)
    if (atOne) expect(areEquivalent(atomOf(type, ENTITIES, 1), atomOf(atOne, ENTITIES), riddle)).toBe(true)
  })
})
