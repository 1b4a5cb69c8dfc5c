// Counts solutions by propagation and search. It shares nothing with the deducer but the rules, and it
// accepts a solution only after exact arithmetic on every equation.
import { KEPT_SOLUTIONS, type Count } from '@/core/kind/logic'
import type { Work } from '@/core/work'
import { holds } from '../../rules/arithmetic'
import { ascending, fillGrid, type Grid, type MathPuzzle } from '../../rules/model'
import { clamped, single, valueAt, type Domain } from './domain'
import { networkOf, type Network, type Scope } from './network'
import { Propagator } from './propagate'

/** Work units, which are roughly pairs of values tried, that may pass with no new solution. */
const BUDGET = 30_000_000
/** A count that keeps finding solutions may go on for this many budgets. */
const MOST_BUDGETS = 10
const YIELD_EVERY = 20_000
/** A run that meets this many dead ends with no solution between them starts again, with more patience. */
const FIRST_PATIENCE = 40
/** Solutions remembered across restarts, so that those of different runs add up. */
const REMEMBERED = 1024
/** A wider domain is halved rather than tried value by value. */
const MOST_BRANCHES = 48

/** A search node, and the parts of one hole's domain that are still to be tried there. */
interface Frame {
  readonly domains: readonly Domain[]
  readonly hole: number
  readonly branches: Domain[]
}

export function* count(
  puzzle: MathPuzzle,
  limit: number,
  budget: number = BUDGET,
  scope?: Scope,
): Work<Count<Grid>> {
  const network = networkOf(puzzle, scope)
  if (!network) return { found: 0, exhausted: true, solutions: [] }
  const propagator = new Propagator(network)
  const root = [...network.domains]
  if (!propagator.propagate(root)) return { found: 0, exhausted: true, solutions: [] }

  const seen = new Map<string, readonly number[]>()
  let found = 0
  const result = (exhausted: boolean): Count<Grid> => {
    const cellValues = (values: readonly number[]): Grid =>
      fillGrid(
        puzzle.grid,
        network.holes.map((cell, hole) => ({ cell, value: values[hole] })),
      )
    return { found, exhausted, solutions: [...seen.values()].slice(0, KEPT_SOLUTIONS).map(cellValues) }
  }

  let reported = 0
  let deadline = budget
  for (let run = 0, patience = FIRST_PATIENCE; ; run++, patience += patience >> 1) {
    // A first run that found nothing may have been trying odd values against even ones.
    if (run === 1 && found === 0 && !propagator.allowsLinear(root)) return result(true)
    const stack: Frame[] = []
    let node: Domain[] | undefined = root
    let inRun = 0
    // Each solution buys patience, so that a long count is not thrown away.
    for (let deadEnds = 0; deadEnds <= patience * (1 + inRun);) {
      const hole = node ? chooseHole(network, node, propagator.failures) : -1
      if (node && hole >= 0) {
        stack.push({ domains: node, hole, branches: branchesOf(node[hole], run * (hole + 7)) })
      } else if (node && isSolution(puzzle, network, node)) {
        const values = node.slice(0, network.holes.length).map(({ min }) => min)
        if (seen.size < REMEMBERED) seen.set(values.join(), values)
        if (Math.max(++inRun, seen.size) > found) {
          found++
          deadline = Math.min(propagator.spent + budget, MOST_BUDGETS * budget)
        }
        propagator.spent += node.length
      } else deadEnds++

      while (stack.at(-1)?.branches.length === 0) stack.pop()
      const frame = stack.at(-1)
      const branch = frame?.branches.pop()
      if (!frame || !branch) return result(true)
      if (found >= limit || propagator.spent > deadline) return result(false)
      node = frame.domains.with(frame.hole, branch)
      if (!propagator.propagate(node, frame.hole)) node = undefined

      if (propagator.spent - reported >= YIELD_EVERY) {
        yield propagator.spent - reported
        reported = propagator.spent
      }
    }
  }
}

/** The open hole with the fewest values for the failures of its equations, or -1. */
function chooseHole(network: Network, domains: readonly Domain[], failures: readonly number[]): number {
  let best = -1
  let bestRatio = Infinity
  for (let hole = 0; hole < network.holes.length; hole++) {
    if (domains[hole].size === 1) continue
    let weight = 0
    for (const triple of network.triplesOf[hole]) weight += failures[network.triples[triple].equation]
    const ratio = weight === 0 ? Number.MAX_VALUE : domains[hole].size / weight
    if (ratio < bestRatio) [best, bestRatio] = [hole, ratio]
  }
  return best
}

/** Tried from the last. `shift` makes each restart begin elsewhere, among the small values that fit most often. */
function branchesOf(domain: Domain, shift: number): Domain[] {
  if (domain.size > MOST_BRANCHES) {
    const middle = valueAt(domain, domain.size >> 1)
    const halves = [clamped(domain, middle, Infinity), clamped(domain, -Infinity, middle - 1)]
    return (middle > 0 ? halves : halves.reverse()).filter((half) => half !== undefined)
  }
  const start = shift % Math.min(domain.size, 11)
  return Array.from({ length: domain.size }, (_, index) =>
    single(valueAt(domain, (start + index) % domain.size)),
  ).reverse()
}

function isSolution({ evaluation, bank }: MathPuzzle, network: Network, domains: readonly Domain[]): boolean {
  const values = domains.map(({ min }) => min)
  if (bank && ascending(bank).join() !== ascending(values.slice(0, bank.length)).join()) return false
  return network.equations.every(({ operators }, equation) =>
    holds(
      network.variablesOf[equation].map((variable) => values[variable]),
      operators,
      evaluation,
    ),
  )
}
