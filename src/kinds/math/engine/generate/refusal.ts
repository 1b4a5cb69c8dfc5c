import { levelsNear } from '@/core/kind/difficulty'
import { canonicalJson } from '@/core/hash'
import { message, type Message } from '@/core/messages'
import { symbolOf } from '../../rules/equations'
import { isMultiplicative } from '../../rules/model'
import {
  profileOf,
  settingsOf,
  withDefaultProfile,
  withProfile,
  type MathParams,
  type Settings,
} from '../../rules/params'
import { RUNGS, tierOf } from '../../rules/trace'
import { EASY_DEPTH } from '../deduce/grade'
import { SPARSE_EQUATIONS } from './criss-cross'
import { aimOf } from './dig'

const WIDE_RANGE = { min: 1, max: 100 }

export function objection(params: MathParams): Message | undefined {
  const settings = settingsOf(params)
  return levelObjection(settings) ?? fillObjection(settings) ?? holesObjection(settings)
}

/** Why no trace can both have this level's grade and keep to the profile. */
export function levelObjection({ difficulty, profile }: Settings): Message | undefined {
  const level = message(`difficulty-${difficulty}`)
  const aim = aimOf(difficulty, profile)
  const isEmpty = (name: keyof typeof aim): boolean => aim[name].min > aim[name].max
  const reversed = (['range', 'depth', 'stalls'] as const).find(
    (name) => profile[name].min > profile[name].max,
  )
  if (reversed) return message('math-refuse-reversed', { name: reversed, ...profile[reversed] })
  if (isEmpty('tier')) {
    const rung = (name: string): Message => message(`math-rung-${name}`)
    return message('math-refuse-technique', {
      level,
      needed: rung(RUNGS[aim.tier.min - 1]),
      hardest: rung(profile.hardest),
    })
  }
  if (isEmpty('depth')) return message('math-refuse-depth', { level, easy: EASY_DEPTH, ...profile.depth })
  if (isEmpty('stalls'))
    return message(aim.tier.min > 1 ? 'math-refuse-no-stall' : 'math-refuse-stall', { level })
  return undefined
}

function fillObjection({ operators, layout, size, profile: { range } }: Settings): Message | undefined {
  if (operators.length === 0) return message('math-refuse-no-operator')
  const least = Math.max(1, range.min)
  const factor = Math.max(2, least)
  // The largest number of an equation is at least the sum, or the product, of the two others.
  const needed = operators.every(isMultiplicative) ? factor * (factor + 1) : 2 * least + 1
  if (range.max < needed) return message('math-refuse-narrow', { ...range })
  if (layout === 'sparse' || operators.length > 1) return undefined

  // With one operator, a corner of the lattice gathers a whole square of its numbers.
  const operands = ((size - 1) * (size - 1)) / 4
  const isProduct = isMultiplicative(operators[0])
  const corner = Array.from({ length: operands }).reduce<number>(
    (total) => (isProduct ? total * factor : total + least),
    Number(isProduct),
  )
  if (corner <= range.max) return undefined
  const args = {
    operator: symbolOf(operators[0]),
    gathers: isProduct ? 'product' : 'sum',
    operands,
    max: range.max,
  }
  return message('math-refuse-corner', args)
}

function holesObjection({ layout, size, difficulty, profile }: Settings): Message | undefined {
  const aim = aimOf(difficulty, profile)
  const equations = layout === 'lattice' ? { min: size + 1, max: size + 1 } : SPARSE_EQUATIONS[size]
  const numbers = Math.min(
    ((size + 1) * (size + 1)) / 4,
    layout === 'lattice' ? Infinity : 2 * equations.max + 1,
  )
  const holes = Math.round(profile.holeRatio * numbers)
  if (2 * holes < equations.min) return message('math-refuse-few-holes', { holes, equations: equations.min })
  // A one-unknown step uses up an equation.
  const most = aim.tier.max === 1 ? Math.min(holes, equations.max) : holes
  if (aim.tier.max < tierOf('pencil-marks') && aim.depth.min > most) {
    return message('math-refuse-too-deep', { depth: aim.depth.min, holes: most })
  }
  return aim.stalls.min > most
    ? message('math-refuse-many-stalls', { stalls: aim.stalls.min, holes: most })
    : undefined
}

/** Each changes as little as it can, and a teacher's limits are the last thing to go. */
export function alternatives(params: MathParams): MathParams[] {
  const { size, layout, evaluation, difficulty } = params
  const usual = withDefaultProfile(params)
  const sparse: MathParams = { ...usual, layout: 'sparse', bank: true }
  const needsBank = difficulty === 'hard' || difficulty === 'expert'
  const isNarrow = profileOf(params).range.max < WIDE_RANGE.max
  const options: MathParams[] = [
    ...(needsBank && !settingsOf(params).bank ? [{ ...params, bank: true }] : []),
    usual,
    sparse,
    ...(isNarrow ? [withProfile(sparse, { range: WIDE_RANGE })] : []),
    { ...sparse, size: 5, difficulty: needsBank ? levelsNear(difficulty)[0] : difficulty },
    { size, layout, evaluation, difficulty },
  ]
  const keys = [params, ...options].map((option) => canonicalJson(settingsOf(option)))
  return options.filter((option, index) => keys.indexOf(keys[index + 1]) === index + 1 && !objection(option))
}
