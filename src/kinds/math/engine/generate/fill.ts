import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import type { Grid } from '../../rules/model'
import type { Settings } from '../../rules/params'
import { layCrissCross } from './criss-cross'
import { fillLattice } from './lattice'
import { INVERSE, EquationLimits } from './equation-limits'
import { Palette } from './palette'
import { gridOf, repeatsFact, turned, type Written } from './tracks'
import { fillSparse } from './sparse'

/** Work units for one fill. A try costs its cells times the values that it may put in each. */
const BUDGET = 120_000
/** A fill this near to the profile's mix is taken at once; otherwise the nearest of `FILLS_COMPARED`. */
const SMALL_DRIFT = 0.15
const FILLS_COMPARED = 4
/** The most values that one try draws on. */
const POOL_SIZE = 60
/** Small operands are always at hand, since products and quotients need them. */
const SMALL_VALUES = 20
/** After this many tries with no fill, the settings are taken to be tight, and the tries ask for less. */
const PATIENT_TRIES = 12

/** A whole board of true equations, or undefined if none was found within the budget. */
export function* fill(settings: Settings, random: Random): Work<Grid | undefined> {
  const { size, operators, profile } = settings
  // Chains of − alone, or of ÷ alone, run out of room. They are built upwards from their results, then turned round.
  const isTurned = operators.length === 1 && (operators[0] === '-' || operators[0] === '/')
  const weights = { '+': 1, '-': 1, '*': 1, '/': 1 }
  const inverse = { ...settings, operators: [INVERSE[operators[0]]], profile: { ...profile, weights } }
  const equations = yield* search(isTurned ? inverse : settings, random)
  return equations && gridOf(size, isTurned ? equations.map((equation) => turned(size, equation)) : equations)
}

function* search(settings: Settings, random: Random): Work<Written[] | undefined> {
  const limits = new EquationLimits(settings)
  const onlyGrows = settings.layout === 'lattice' && !settings.operators.includes('-')
  let best: { equations: Written[]; drift: number } | undefined
  let fills = 0
  for (let spent = 0, tries = 0; spent < BUDGET && fills < FILLS_COMPARED; tries++) {
    const isTight = tries >= PATIENT_TRIES && fills === 0
    const palette = new Palette(settings, random)
    const pool = poolFor(limits, random, isTight && onlyGrows)
    const tracks = settings.layout === 'sparse' && layCrissCross(settings.size, random, !isTight)
    const equations =
      tracks === false
        ? fillLattice(settings, limits, palette, pool)
        : tracks && fillSparse(settings, limits, palette, pool, tracks)
    const cost = (settings.size * settings.size * (pool.length + 20)) >> 1
    spent += cost
    yield cost
    if (!equations || repeatsFact(equations)) continue
    fills++
    if (!best || palette.drift() < best.drift) best = { equations, drift: palette.drift() }
    if (best.drift <= SMALL_DRIFT) break
  }
  return best?.equations
}

/** The operands of one try. With `keepSmall`, only some lower part of the range, so that sums stay within it. */
function poolFor({ values: { min, max } }: EquationLimits, random: Random, keepSmall: boolean): number[] {
  const top = keepSmall ? min + Math.max(5, Math.floor((max - min) / random.between(1, 20))) : max
  const all = Array.from({ length: Math.min(max, top) - min + 1 }, (_, index) => min + index)
  if (all.length <= POOL_SIZE) return all
  const drawn = Array.from({ length: POOL_SIZE - SMALL_VALUES }, () => random.pick(all))
  return [...new Set([...all.slice(0, SMALL_VALUES), ...drawn])]
}
