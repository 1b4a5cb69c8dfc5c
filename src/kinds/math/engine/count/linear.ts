// Bounds alone refute `x = y + 1, y = x + 1` only by shaving a wide range one value at a time. Adding the
// equations up refutes it at once. This is Gaussian elimination over the triples that are linear as things stand.
import type { Domain } from './domain'
import type { Triple } from './network'
import type { Meter } from './revise'

/** The sum of each coefficient times its variable is zero. `ONE` is the variable of the constant. */
type Row = Map<number, bigint>

const ONE = -1
/** Work units for a term, which costs more than a pair of values does. */
const TERM_COST = 8

/** False only if no whole numbers within the domains fit the linear triples. */
export function allowsLinear(triples: readonly Triple[], domains: readonly Domain[], meter: Meter): boolean {
  const rows = triples.flatMap((triple) => rowOf(triple, domains) ?? [])
  const uses = new Map<number, number>()
  for (const row of rows) for (const variable of row.keys()) uses.set(variable, (uses.get(variable) ?? 0) + 1)
  // The variables that tie rows together go first, which leaves rows that their bounds can judge.
  const weightOf = (variable: number): number =>
    Math.min(uses.get(variable) ?? 0, 2) * Math.min(domains[variable].size, 2 ** 53)

  for (let row = rows.pop(); row; row = rows.pop()) {
    meter.spent += TERM_COST + rows.length
    if (!canBeZero(row, domains)) return false
    const open = [...row.keys()].filter((variable) => variable !== ONE)
    if (open.length === 0) continue
    const pivot = open.reduce((best, variable) => (weightOf(variable) > weightOf(best) ? variable : best))
    for (const [index, other] of rows.entries()) {
      if (!other.has(pivot)) continue
      rows[index] = eliminated(other, row, pivot)
      meter.spent += TERM_COST * (row.size + other.size)
      if (!canBeZero(rows[index], domains)) return false
    }
  }
  return true
}

/** A product is linear once a factor is known. */
function rowOf({ type, a, b, c }: Triple, domains: readonly Domain[]): Row | undefined {
  const row: Row = new Map()
  const add = (variable: number, times: bigint): void => {
    const { size, min } = domains[variable]
    if (size === 1) addTerm(row, ONE, times * BigInt(min))
    else addTerm(row, variable, times)
  }
  if (type === 'sum') for (const variable of [a, b]) add(variable, 1n)
  else if (domains[a].size === 1) add(b, BigInt(domains[a].min))
  else if (domains[b].size === 1) add(a, BigInt(domains[b].min))
  else return undefined
  add(c, -1n)
  return row
}

function addTerm(row: Row, variable: number, times: bigint): void {
  const sum = (row.get(variable) ?? 0n) + times
  if (sum === 0n) row.delete(variable)
  else row.set(variable, sum)
}

function eliminated(row: Row, by: Row, pivot: number): Row {
  const result: Row = new Map()
  for (const [variable, times] of row) addTerm(result, variable, times * (by.get(pivot) ?? 0n))
  for (const [variable, times] of by) addTerm(result, variable, -times * (row.get(pivot) ?? 0n))
  const common = [...result.values()].reduce(gcd, 0n)
  for (const [variable, times] of result) result.set(variable, times / common)
  return result
}

function canBeZero(row: Row, domains: readonly Domain[]): boolean {
  const constant = row.get(ONE) ?? 0n
  const terms = [...row].filter(([variable]) => variable !== ONE)
  const step = terms.reduce((common, [, times]) => gcd(common, times), 0n)
  if (step === 0n) return constant === 0n
  const reaches = (sign: bigint): boolean => {
    let furthest = sign * constant
    for (const [variable, times] of terms) {
      const bound = sign * times > 0n ? domains[variable].max : domains[variable].min
      if (!Number.isFinite(bound)) return true
      furthest += sign * times * BigInt(bound)
    }
    return furthest >= 0n
  }
  return constant % step === 0n && reaches(1n) && reaches(-1n)
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b)
}
