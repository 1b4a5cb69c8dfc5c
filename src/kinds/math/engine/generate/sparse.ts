// Fills a criss-cross one equation at a time, always the one with the most numbers already fixed.
import type { Operator } from '../../rules/model'
import type { Settings } from '../../rules/params'
import { numberCells } from './criss-cross'
import { factOf, type EquationLimits } from './equation-limits'
import type { Palette } from './palette'
import type { Track, Written } from './tracks'

/** How many choices one try may take back. */
const MOST_RETREATS = 30

type Triple = readonly [number, number, number]

interface Choice {
  readonly operator: Operator
  readonly numbers: Triple
}

/** One try. Undefined at a dead end. */
export function fillSparse(
  settings: Settings,
  limits: EquationLimits,
  palette: Palette,
  pool: readonly number[],
  tracks: readonly Track[],
): Written[] | undefined {
  const places = tracks.map((track) =>
    numberCells(track).map(([row, column]) => row * settings.size + column),
  )
  const values = new Map<number, number>()
  const facts = new Set<string>()
  const written = new Map<number, Written>()
  let retreats = 0

  const choose = (known: readonly (number | undefined)[]): Choice | undefined => {
    const fixed = known.some((value) => value !== undefined) ? known : [palette.pick(pool, () => 1)]
    for (const operator of palette.draw(settings.operators, (candidate) => palette.want(candidate))) {
      const triples = triplesFor(limits, operator, fixed, pool)
      for (const numbers of palette.draw(triples, (triple) => appeal(triple, palette))) {
        if (!facts.has(factOf(numbers, [operator]))) return { operator, numbers }
      }
    }
    return undefined
  }

  const fillRest = (): boolean => {
    const fixedIn = (index: number): number =>
      written.has(index) ? -1 : places[index].filter((place) => values.has(place)).length
    const next = [...tracks.keys()].reduce((best, index) => (fixedIn(index) > fixedIn(best) ? index : best))
    if (written.has(next)) return true
    const free = places[next].filter((place) => !values.has(place))

    // With two numbers fixed there is little else to choose, so the blame lies further back.
    for (let tries = free.length < 2 ? 1 : 3; tries > 0 && retreats <= MOST_RETREATS; tries--, retreats++) {
      const choice = choose(places[next].map((place) => values.get(place)))
      if (!choice) return false
      const { operator, numbers } = choice
      const fresh = numbers.filter((_, position) => free.includes(places[next][position]))
      places[next].forEach((place, position) => values.set(place, numbers[position]))
      facts.add(factOf(numbers, [operator]))
      written.set(next, { ...tracks[next], numbers, operators: [operator] })
      palette.use([operator], fresh)
      if (fillRest()) return true
      palette.use([operator], fresh, -1)
      written.delete(next)
      facts.delete(factOf(numbers, [operator]))
      for (const place of free) values.delete(place)
    }
    return false
  }

  return fillRest() ? [...written.values()] : undefined
}

/** Fresh values, and seldom the same one twice as in 6 + 6. */
function appeal([a, b, c]: Triple, palette: Palette): number {
  return palette.freshness(a) * palette.freshness(b) * palette.freshness(c) * (a === b || b === c ? 0.3 : 1)
}

/** Every allowed `a operator b = c` that agrees with the numbers that are fixed, of which there is one at least. */
function triplesFor(
  limits: EquationLimits,
  operator: Operator,
  [a, b, c]: readonly (number | undefined)[],
  pool: readonly number[],
): Triple[] {
  const triples: Triple[] = []
  const consider = (left: number, right: number): void => {
    if (!Number.isInteger(left) || !limits.shows(left)) return
    const value = limits.extend(limits.start(left), operator, right)?.value
    if (value !== undefined && limits.shows(value) && value === (c ?? value))
      triples.push([left, right, value])
  }
  for (const right of b === undefined ? pool : [b]) {
    if (a !== undefined) consider(a, right)
    else if (c === undefined) for (const left of pool) consider(left, right)
    else consider({ '+': c - right, '-': c + right, '*': c / right, '/': c * right }[operator], right)
  }
  return triples
}
