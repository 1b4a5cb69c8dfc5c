import { expect, test } from 'vitest'
import { z } from 'zod'
import { createTranslator } from '@/core/messages/translator'
import { zebraCatalog } from '../locales'
import { riddleSchema, solutionSchema } from './schema'
import { validateRiddle } from './validate'

const translate = createTranslator('en', [zebraCatalog])
const color = { name: 'color', items: ['red', 'green', 'blue'] }
const pet = { name: 'pet', items: ['cat', 'dog', 'fox'] }
const atEnd = { type: 'at-end', a: 'pet:cat' }
const base = { kind: 'zebra', positions: 3, categories: [color, pet], clues: [] }

function faults(changes) {
  return validateRiddle(riddleSchema.parse({ ...base, ...changes })).map(
    ({ place, message }) => `${place.path.join('.')}: ${translate(message)}`,
  )
}

test.each([
  [
    { clues: [{ type: 'not', clue: { type: 'same', a: 'color:red', b: 'pet:dgo' } }] },
    /^clues.0.clue.b: .*mean “pet:dog”/,
  ],
  [{ clues: [{ type: 'at-end', a: 'fox' }] }, /^clues.0.a: .*mean “pet:fox”/],
  [{ questions: ['drink:tea'] }, /^questions.0: This riddle has no “drink:tea”/],
  [{ clues: [{ type: 'at', a: 'pet:cat', position: 0 }] }, /^clues.0.position: .*from 1 to 3/],
  [
    { categories: [color, { name: 'pet', items: ['cat'] }] },
    /^categories.1.items: “pet” has 1 item, but needs 3/,
  ],
  [
    { categories: [{ name: 'pet', items: ['cat', 'dog', 'cat'] }] },
    /^categories.0.items.2: “cat” is already/,
  ],
  [{ categories: [color, color] }, /^categories.1.name: There is already/],
  [{ categories: [{ ...pet, name: 'a:b' }] }, /colon/],
  [{ axis: { name: 'year', labels: ['1990'] } }, /^axis.labels: /],
  [{ clues: Array(1001).fill(atEnd) }, /at most 1,000 clues/],
  [{ clues: [{ type: 'any', of: Array(201).fill(atEnd) }] }, /at most 200 statements/],
  [
    {
      clues: [
        Array(17)
          .fill(0)
          .reduce((clue) => ({ type: 'not', clue }), atEnd),
      ],
    },
    /16 levels/,
  ],
])('a fault is named with its place (%#)', (changes, expected) => {
  expect(faults(changes)).toEqual([expect.stringMatching(expected)])
})

test('false clues, odd names, shared names and repeated texts are all allowed', () => {
  const categories = [color, { name: '__proto__', items: ['red', '9:30', '</script>'] }]
  const clues = [
    { type: 'same', a: 'color:red', b: 'color:blue', text: 'Twice.' },
    { type: 'distance', a: '__proto__:9:30', b: '__proto__:red', distance: 7, text: 'Twice.' },
  ]
  expect(faults({ categories, clues })).toEqual([])
})

test('a solution keeps a category named __proto__, and must be lists of names', () => {
  expect(Object.keys(solutionSchema.parse(JSON.parse('{"__proto__": ["a"]}')))).toEqual(['__proto__'])
  for (const bad of [null, [], { pet: 'cat' }, { pet: [1] }])
    expect(solutionSchema.safeParse(bad).success).toBe(false)
})

test('the schemas can be published', () => {
  expect(z.toJSONSchema(riddleSchema).required).toEqual(['kind', 'positions', 'categories', 'clues'])
  expect(z.toJSONSchema(solutionSchema)).toMatchObject({
    type: 'object',
    additionalProperties: { type: 'array' },
  })
})
