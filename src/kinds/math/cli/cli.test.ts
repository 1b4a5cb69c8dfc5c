import { Command } from 'commander'
import { describe, expect, it } from 'vitest'
import type { Shell } from '@/cli/kit/contract'
import { cliCatalog } from '@/cli/locales'
import { reasonOf } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { documentsCatalog } from '@/documents/locales'
import { cli } from '.'
import { mathCatalog } from '../locales'
import { compile } from '../rules/compile'
import { paramsSchema } from '../rules/params'
import { draftFromText } from '../rules/samples'

const t = createTranslator('en', [cliCatalog, documentsCatalog, mathCatalog])

async function paramsFor(flags: string, file = '') {
  const shell = { t, readText: () => Promise.resolve(file) } as unknown as Shell
  const command = new Command()
  cli.addGenerateOptions(command, shell)
  command.option('--difficulty <LEVEL>').parse(flags.split(' ').filter(Boolean), { from: 'user' })
  return paramsSchema.parse(await cli.generateParams(command, shell))
}

describe('generate math', () => {
  it('leaves the bank to the size and level unless a flag says', async () => {
    expect(await paramsFor('')).toEqual(paramsSchema.parse({}))
    expect(await paramsFor('--no-bank --size 5x5')).toMatchObject({ bank: false, size: 5 })
  })

  it('suggests the flags that give the same settings', async () => {
    const flags =
      '--size 9 --layout sparse --bank --evaluation left-to-right --range 2..50 --operators add,multiply --tables 5 --no-carrying'
    expect(cli.flagsFor(await paramsFor(flags)).join(' ')).toBe(flags)
    expect(await paramsFor('--operators x+')).toMatchObject({ operators: ['+', '*'] })
  })

  it('reads a profile for the chosen level, or one for each', async () => {
    const profiles = { hard: { holeRatio: 0.5 } }
    expect(await paramsFor('--difficulty hard --profile p.json', '{"holeRatio": 0.5}')).toMatchObject({
      profiles,
    })
    expect(await paramsFor('--profile p.json', JSON.stringify(profiles))).toMatchObject({ profiles })
  })

  it.each([
    ['--size 6', '', '5, 7, 9, 11'],
    ['--range 9..1', '', 'the smaller first'],
    ['--operators mod', '', 'not “mod”'],
    ['--profile p.json', '{"holeRatio": 7}', 'p.json: holeRatio: 7 is too large'],
    ['--profile p.json', '{"holes": 7}', 'p.json: This is not a profile'],
  ])('says what is wrong with %s %s', async (flags, file, cause) => {
    expect(await paramsFor(flags, file).catch((error) => t(reasonOf(error)))).toContain(cause)
  })
})

describe('a drawn board', () => {
  it('shows its holes, range, rule and tiles, and no answer', () => {
    const { puzzle } = compile(draftFromText('bank: on\nevaluation: left-to-right\n12 / [4] = 3')).candidate!
    expect(cli.draw({ puzzle }, t).split('\n')).toEqual([
      '     A  B   C   D  E',
      '  ┌──────────────────┐',
      '1 │ 12  ÷  [?]  =  3 │',
      '  └──────────────────┘',
      'Each hole takes a whole number from 1 to 20.',
      'Work from left to right, and from top to bottom, whatever the signs.',
      'Use each tile once: 4.',
    ])
  })
})
