import { Command } from 'commander'
import { describe, expect, it } from 'vitest'
import { InputError } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { explainRiddle } from '../engine/explain'
import { riddleOf } from '../engine/fixtures'
import { zebraCatalog } from '../locales'
import { paramsSchema } from '../rules/params'
import { cli } from '.'

const t = createTranslator('en', [zebraCatalog])

function paramsFor(flags) {
  const command = new Command()
  cli.addGenerateOptions(command, { t })
  return paramsSchema.parse(cli.generateParams(command.parse(flags, { from: 'user' }), { t }))
}

describe('the flags of generate zebra', () => {
  it.each([
    ['6x3', 6, 3],
    ['6×3', 6, 3],
    ['10X1', 10, 1],
    ['7', 7, 7],
  ])('read the size %s', (size, positions, categories) => {
    expect(paramsFor(['--size', size])).toMatchObject({ positions, categories })
  })

  it.each([
    ...['', '1', '11x2', '5x0', '5x11', '5x', '5x4x3', 'big'].map((value) => ['--size', value]),
    ...['', 'same=-1', 'same=', 'same=1=2', 'same=1e9', 'sane=1', '__proto__=1', 'same=1,same=2'].map(
      (value) => ['--mix', value],
    ),
  ])('refuse %s "%s"', (flag, value) => {
    expect(() => paramsFor([flag, value])).toThrow(InputError)
  })

  it('can be written back from the settings', () => {
    const params = paramsFor(
      '--size 6x3 --mix same,at=0.5 --theme space --locale es --footholds 2'.split(' '),
    )
    expect(params).toMatchObject({ mix: { same: 1, at: 0.5 }, theme: 'space', locale: 'es', footholds: 2 })
    expect(paramsFor(cli.flagsFor(params))).toEqual(params)
  })
})

describe('a riddle in the terminal', () => {
  const clues = [
    { type: 'same', a: 'a:a1', b: 'b:b2', text: 'First.' },
    { type: 'different', a: 'a:a1', b: 'b:b1', text: 'Second.', foothold: true },
  ]
  const puzzle = { ...riddleOf(2, 2, clues), questions: ['b:b1', 'a:a1'] }

  it('shows numbered clues, and the solution in a table', () => {
    const drawing = cli.draw({ puzzle, solution: { a: ['a2', 'a1'], b: ['b1', 'b2'] } }, t)
    expect(drawing).toContain('1. First.\n2. Second. (foothold)')
    expect(drawing).toMatch(/│ a +│ a2 +│ a1 +│/)
  })

  it('ends with each answer and its step, or says that there is none', () => {
    expect(cli.conclude(puzzle, finish(explainRiddle(puzzle)), t)).toEqual([
      expect.stringContaining('Answer: a2 (step 2).'),
      expect.stringContaining('do not settle it'),
    ])
  })
})
