import type { Random } from '@/core/random'
import type { Work } from '@/core/work'
import type { Grid } from '../../rules/model'
import type { Settings } from '../../rules/params'
import { layCrissCross } from './criss-cross'
import { fillLattice } from './lattice'
import { Manners } from './manners'
import { Palette } from './palette'
import { gridOf, repeatsFact, type Written } from './sheet'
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

/** A whole board of true equations, or undefined if none was found within the budget. */
export function* fill(settings: Settings, random: Random): Work<Grid | undefined> {
  const manners = new Manners(settings)
  let best: { equations: Written[]; drift: number } | undefined
  let fills = 0
  for (let spent = 0, round = 0; spent < BUDGET && fills < FILLS_COMPARED; round++) {
    const palette = new Palette(settings, random)
    const pool = poolFor(manners, random, round >= 12 && fills === 0)
    const tracks = settings.layout === 'sparse' ? layCrissCross(settings.size, random) : undefined
    const equations =
      settings.layout === 'lattice'
        ? fillLattice(settings, manners, palette, pool)
        : tracks && fillSparse(settings, manners, palette, pool, tracks)
    const cost = (settings.size * settings.size * (pool.length + 20)) >> 1
    spent += cost
    yield cost
    if (!equations || repeatsFact(equations)) continue
    fills++
    if (!best || palette.drift() < best.drift) best = { equations, drift: palette.drift() }
    if (best.drift <= SMALL_DRIFT) break
  }
  return best && gridOf(settings.size, best.equations)
}

/** The operands of one try. When fills are scarce, as with sums alone, some tries keep to the small ones. */
function poolFor({ values: { min, max } }: Manners, random: Random, isScarce: boolean): number[] {
  const top = isScarce ? min + Math.floor((max - min) / random.between(1, 12)) : max
  const all = Array.from(
    { length: Math.min(max, Math.max(top, min + 5)) - min + 1 },
    (_, index) => min + index,
  )
  if (all.length <= POOL_SIZE) return all
  const drawn = Array.from({ length: POOL_SIZE - SMALL_VALUES }, () => random.pick(all))
  return [...new Set([...all.slice(0, SMALL_VALUES), ...drawn])]
}
