import { lowestBit } from '@/core/grid/bits'
import { everywhere, isSingle, zeroGap } from '../masks'
import type { Between, Gap, Tally, Term } from '../terms'
import { addCommonGround } from './cases'
import { ABSURD, addConsequences, nodesOf, unfold, type Claim, type Reading } from './claims'
import { categoryOf, no, nodeAt, POSITIONS, type Mark, type Matrix } from './matrix'

/** A clue as the techniques use it. */
export interface ReadClue {
  /** What it says on an empty matrix. */
  readonly given: readonly Mark[]
  readonly relations: readonly Reading<Gap | Between>[]
  readonly choices: readonly Reading<Tally<Claim>>[]
}

/** A reading, with the index of its clue. `a`, `b` and `c` repeat its nodes for the loops that scan many. */
export interface Listed<Kind extends Claim> extends Reading<Kind> {
  readonly clue: number
  readonly a: number
  readonly b: number
  readonly c: number
}

/** Clues in order, with their readings in flat lists. */
export class ClueList {
  readonly given: (readonly Mark[])[] = []
  readonly relations: Listed<Gap | Between>[] = []
  readonly choices: Listed<Tally<Claim>>[] = []

  add(clues: readonly ReadClue[]): this {
    for (const { given, relations, choices } of clues) {
      const clue = this.given.push(given) - 1
      for (const reading of relations) this.relations.push(listed(reading, clue))
      for (const reading of choices) this.choices.push(listed(reading, clue))
    }
    return this
  }

  /** Keeps the first `length` clues. */
  cut(length: number): void {
    this.given.length = length
    for (const list of [this.relations, this.choices]) {
      while (list.length > 0 && list[list.length - 1].clue >= length) list.pop()
    }
  }
}

function listed<Kind extends Claim>({ claim, truth, nodes }: Reading<Kind>, clue: number): Listed<Kind> {
  return { claim, truth, nodes, clue, a: nodes[0], b: nodes[nodes.length >> 1], c: nodes[nodes.length - 1] }
}

export function nodeOfEntity(entity: number, size: number): number {
  return nodeAt(Math.floor(entity / size) + 1, entity % size)
}

export function readClue(term: Term, blank: Matrix): ReadClue {
  const given: Mark[] = []
  const relations: Reading<Gap | Between>[] = []
  const choices: Reading<Tally<Claim>>[] = []
  const possible = unfold(blank, claimOf(term, blank.size), true, (claim, truth) => {
    addConsequences(given, blank, claim, truth)
    const nodes = nodesOf(claim)
    if (claim.op === 'gap' || claim.op === 'between') relations.push({ claim, truth, nodes })
    if (claim.op !== 'tally') return
    const choice = { claim, truth, nodes }
    choices.push(choice)
    addCommonGround(given, blank, choice)
    addRivals(given, choice)
  })
  return { given: possible ? [...new Set(given)] : [ABSURD], relations, choices }
}

/** Fields are spelt out: a spread gives objects of many shapes, which slows every loop that reads them. */
function claimOf(term: Term, size: number): Claim {
  if (term.op === 'tally')
    return { op: 'tally', min: term.min, max: term.max, of: term.of.map((part) => claimOf(part, size)) }
  const link = (b: number, truth: boolean): Claim => {
    const claim: Claim = { op: 'link', a, b }
    return truth ? claim : { op: 'tally', min: 0, max: 0, of: [claim] }
  }
  const a = nodeOfEntity(term.a, size)
  if (term.op === 'spots') {
    const elsewhere = everywhere(size) & ~term.spots
    if (isSingle(term.spots)) return link(nodeAt(POSITIONS, lowestBit(term.spots)), true)
    return isSingle(elsewhere)
      ? link(nodeAt(POSITIONS, lowestBit(elsewhere)), false)
      : { op: 'spots', a, spots: term.spots }
  }
  const b = nodeOfEntity(term.b, size)
  if (term.op === 'between') return { op: 'between', a, b, c: nodeOfEntity(term.c, size) }
  const { gaps, back, span } = term
  if (gaps === zeroGap(size)) return link(b, true)
  return gaps === (span & ~zeroGap(size)) ? link(b, false) : { op: 'gap', a, b, gaps, back, span }
}

/** "The cat is either red or Ann's, not both": red is not Ann's, or the two cases would be one. */
function addRivals(marks: Mark[], { claim, truth, nodes }: Reading<Tally<Claim>>): void {
  if (!truth || claim.max !== 1 || claim.of.length !== 2) return
  const [first, second] = claim.of.map(linksIn)
  if (!first || !second) return
  for (const x of nodes) {
    for (const y of nodes) {
      if (categoryOf(x) >= categoryOf(y)) continue
      const merged = (links: readonly (readonly number[])[]): Mark[] =>
        links.map(([a, b]) => no(a === y ? x : a, b === y ? x : b)).sort((a, b) => a - b)
      const other = merged(second)
      if (first.length === second.length && merged(first).every((cell, index) => cell === other[index])) {
        marks.push(no(x, y))
      }
    }
  }
}

/** The pairs that a claim puts together, if it says nothing else. */
function linksIn(claim: Claim): number[][] | undefined {
  if (claim.op === 'link') return [[claim.a, claim.b]]
  if (claim.op !== 'tally' || claim.min !== claim.of.length) return undefined
  return claim.of.every((part) => part.op === 'link') ? claim.of.map(nodesOf) : undefined
}
