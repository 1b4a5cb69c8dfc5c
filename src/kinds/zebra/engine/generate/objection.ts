import { DIFFICULTIES, levelsNear } from '@/core/kind/difficulty'
import { message, type Message } from '@/core/messages'
import { MAX_POSITIONS, MIN_POSITIONS } from '../../rules/model'
import { mixOf, type MixRelation, type RiddleParams } from '../../rules/params'
import { isGap, RELATIONS } from '../../rules/relation-table'
import { ceilingFor, TOO_MANY_FOR_EASY } from '../deduce/rating'
import { OWN_THEME } from '../../themes'
import { castingFault } from '../../themes/faults'
import { paletteOf } from './palette'

const BY_CLASS: readonly MixRelation[] = ['same', 'different', 'parity', 'at-end']
const CHOICES: readonly MixRelation[] = ['any', 'one']
/** Every level can be reached from this size up. */
const ROOMY = 4

/** Why the mix can never single out one solution, at any level. */
function mixFault(params: RiddleParams): string | undefined {
  const { shares, atoms } = paletteOf(params)
  const { positions } = params
  if (shares.size === 0) return 'zebra-refuse-no-relation'
  if (atoms.some((atom) => RELATIONS[atom].isSided)) return undefined
  if (!atoms.includes('parity') || positions % 2 === 1) return 'zebra-refuse-mirror'
  const toldApart = atoms.includes('at-end') ? 4 : 2
  const blurred = atoms.every((atom) => BY_CLASS.includes(atom)) && positions > toldApart
  return blurred ? 'zebra-refuse-positions-alike' : undefined
}

/** Why no riddle with these settings can need the techniques that define its level. */
function levelFault(params: RiddleParams): string | undefined {
  const { shares, atoms } = paletteOf(params)
  const { positions, difficulty } = params
  const choices = CHOICES.reduce((sum, choice) => sum + (shares.get(choice) ?? 0), 0)
  if (difficulty === 'easy') return choices >= TOO_MANY_FOR_EASY ? 'zebra-refuse-alternatives' : undefined
  const hasGap = atoms.some(isGap)
  if (positions === 2 && (choices === 0 || difficulty === 'expert')) return 'zebra-refuse-two-positions'
  const ceiling = ceilingFor(positions * params.categories)
  if (DIFFICULTIES.indexOf(difficulty) > DIFFICULTIES.indexOf(ceiling)) return 'zebra-refuse-too-small'
  if (!params.mix && (positions === 2 || positions * params.categories === 3)) return 'zebra-refuse-usual-mix'
  if (choices === 0 && atoms.every((atom) => RELATIONS[atom].arity === 1)) return 'zebra-refuse-no-links'
  if (difficulty === 'normal' && choices === 0 && !hasGap && !atoms.includes('between'))
    return 'zebra-refuse-no-comparison'
  return difficulty === 'expert' && !hasGap ? 'zebra-refuse-no-gap' : undefined
}

function themeFault({ theme, ownTheme, locale, positions, categories }: RiddleParams): Message | undefined {
  if (theme !== OWN_THEME) return undefined
  return ownTheme ? castingFault(ownTheme, locale, positions, categories) : message('zebra-own-not-given')
}

export function objection(params: RiddleParams): Message | undefined {
  const fault = mixFault(params) ?? levelFault(params)
  return fault === undefined
    ? themeFault(params)
    : message(fault, { level: message(`difficulty-${params.difficulty}`) })
}

export function alternatives(params: RiddleParams): RiddleParams[] {
  const { mix, ...usual } = params
  const weights = Object.values(mixOf(params)).filter((weight) => weight > 0)
  const adding = (relation: MixRelation): RiddleParams[] =>
    mix && !mix[relation] && weights.length > 0
      ? [{ ...params, mix: { ...mix, [relation]: Math.min(...weights) } }]
      : []
  const levels = levelsNear(params.difficulty).map((difficulty) => ({ ...params, difficulty }))
  const larger = {
    ...usual,
    positions: Math.min(MAX_POSITIONS, Math.max(ROOMY, params.positions)),
    categories: Math.max(ROOMY, params.categories),
  }
  const themed = params.ownTheme?.[params.locale].categories ?? []
  const positions = Math.min(params.positions, ...themed.map(({ items }) => items.length))
  const fitting = { ...params, positions, categories: Math.min(params.categories, themed.length) }
  if (themeFault(params)) return positions < MIN_POSITIONS || objection(fitting) ? [] : [fitting]
  const mixes = [...adding('at'), ...adding('immediately-left')]
  const plain = params.footholds > 0 ? [{ ...params, footholds: 0 }] : []
  const nearest = mixFault(params) ? mixes : [...plain, ...levels, ...mixes]
  return [...nearest, ...(mix ? [usual] : []), larger].filter((other) => !objection(other))
}
