import type { KindCli } from '@/cli/kit/contract'
import { oneOf, wholeNumber } from '@/cli/kit/flags'
import { EVALUATIONS, type Grid, type MathPuzzle, type Range } from '../rules/model'
import { LAYOUTS, paramsSchema, TIMES_TABLES, withProfile, type MathParams } from '../rules/params'
import type { MathStep } from '../rules/trace'
import { draw } from './draw'
import { OPERATOR_NAMES, operatorsFlag, rangeFlag, readProfiles, sizeFlag } from './flags'

interface Flags extends Partial<Omit<MathParams, 'profiles' | 'noCarrying'>> {
  readonly range?: Range
  readonly carrying: boolean
  readonly profile?: string
}

export const cli: KindCli<MathPuzzle, Grid, MathParams, MathStep> = {
  addGenerateOptions(command, { t }) {
    command
      .option('--size <N>', t('math-cli-size'), sizeFlag)
      .option('--layout <LAYOUT>', t('math-cli-layout'), oneOf('--layout', LAYOUTS))
      .option('--bank', t('math-cli-bank'))
      .option('--no-bank', t('math-cli-no-bank'))
      .option('--evaluation <RULE>', t('math-cli-evaluation'), oneOf('--evaluation', EVALUATIONS))
      .option('--range <MIN..MAX>', t('math-cli-range'), rangeFlag)
      .option('--operators <LIST>', t('math-cli-operators'), operatorsFlag)
      .option(
        '--tables <N>',
        t('math-cli-tables'),
        wholeNumber('--tables', TIMES_TABLES.min, TIMES_TABLES.max),
      )
      .option('--no-carrying', t('math-cli-no-carrying'))
      .option('--profile <FILE>', t('math-cli-profile'))
  },

  async generateParams(command, shell) {
    const { range, carrying, profile, ...flags } = command.opts<Flags>()
    // The schema drops the shell's own flags.
    let params = paramsSchema.parse(carrying ? flags : { ...flags, noCarrying: true })
    if (profile !== undefined)
      params = { ...params, profiles: await readProfiles(shell, profile, params.difficulty) }
    return range ? withProfile(params, { range }) : params
  },

  flagsFor({ size, layout, bank, evaluation, difficulty, profiles, operators, tables, noCarrying }) {
    const { range, ...others } = profiles?.[difficulty] ?? {}
    return [
      ...['--size', String(size), '--layout', layout],
      ...(bank === undefined ? [] : [bank ? '--bank' : '--no-bank']),
      ...(evaluation === 'precedence' ? [] : ['--evaluation', evaluation]),
      ...(range ? ['--range', `${range.min}..${range.max}`] : []),
      ...(operators ? ['--operators', operators.map((operator) => OPERATOR_NAMES[operator]).join()] : []),
      ...(tables === undefined ? [] : ['--tables', String(tables)]),
      ...(noCarrying ? ['--no-carrying'] : []),
      ...(Object.keys(others).length > 0 ? ['--profile', 'FILE'] : []),
    ]
  },

  draw,
}
