import { canonicalJson } from '@/core/hash'
import { KEPT_SOLUTIONS } from '@/core/kind/logic'
import { Random } from '@/core/generation/random'
import { isImpossible } from '@/core/kind/logic'
import type { Work } from '@/core/work'
import type { Atom, Clue, Riddle } from '../../rules/model'
import { explainRiddle } from '../explain'
import { completion, singleAdditions } from './additions'
import { changed, type Change, type Subject } from './changes'
import { irreducibleConflict } from './conflict'
import { isUnique, probe, Target } from './probe'
import { stronger } from './variants'

const LINKS_TRIED = 6
const LINKS_KEPT = 3
/** Without an intended solution, this many are aimed at, since some need fewer clues than others. */
const TARGETS = 3
/** A repair this long is no longer a matter of choice, so no other target is tried. */
const LONG_REPAIR = 6
const CULPRITS = 5

/** The solutions to aim at: the intended one if the clues allow it, and otherwise a few that they do. */
function* targetsOf(
  riddle: Riddle,
  clues: readonly Clue[],
  intended?: Target,
  most = TARGETS,
): Work<Target[]> {
  if (intended && clues.every((clue) => intended.holds(clue))) return [intended]
  const { arrangements } = yield* probe(riddle, clues, most)
  return arrangements.map((places) => new Target(riddle, places))
}

/** Lists of clues, best first. Each leaves one solution, and no part of it would. */
export function* additionsFor(riddle: Riddle, intended?: Target): Work<Atom[][]> {
  const { clues } = riddle
  const random = new Random('repairs')
  const found = new Map<string, Atom[]>()
  for (const target of yield* targetsOf(riddle, clues, intended)) {
    const links = (yield* singleAdditions(target, clues, 'relate', LINKS_TRIED, random)).map((clue) => [clue])
    const lists = links.length > 0 ? links : [yield* completion(target, clues, 'relate', random)]
    lists.push(yield* completion(target, clues, 'reveal', random))
    for (const list of lists) if (list && list.length > 0) found.set(canonicalJson(list), list)
    if (lists.every((list) => !list || list.length > LONG_REPAIR)) break
  }

  const rated: { list: Atom[]; cost: number }[] = []
  for (const list of found.values()) {
    const { guessing, grade } = yield* explainRiddle({ ...riddle, clues: [...clues, ...list] })
    // Fewest clues first. A repair that leaves the solver guessing counts as a clue and a half longer.
    rated.push({ list, cost: list.length + (guessing || grade === null ? 1.5 : 0) })
  }
  const ranked = rated.sort((a, b) => a.cost - b.cost).map(({ list }) => list)
  const isReveal = (list: Atom[]): boolean => list.every(({ type }) => type === 'at')
  const kept = [...ranked.filter((list) => !isReveal(list)).slice(0, LINKS_KEPT), ranked.find(isReveal)]
  return ranked.filter((list) => kept.includes(list))
}

/** Ways to make a draft unique, best first. */
export function* repairsFor(subject: Subject): Work<Change[][]> {
  const { riddle, intended, locked } = subject
  const astray = intended
    ? [...riddle.clues.keys()].filter((index) => !intended.holds(riddle.clues[index]))
    : []
  if (intended && astray.length > 0 && !astray.some((index) => locked.has(riddle.clues[index]))) {
    return yield* replacing(riddle, astray, intended)
  }
  if (yield* isImpossible(probe(riddle, riddle.clues, 1))) return yield* resolutions(subject)

  const additions = (yield* additionsFor(riddle, intended)).map((list) =>
    list.map((clue): Change => ({ type: 'add', clue })),
  )
  return [...(yield* strengthenings(subject)), ...additions]
}

/** Single clues that settle the riddle by saying more. The riddle gets no longer, so these come first. */
function* strengthenings({ riddle, intended, locked }: Subject): Work<Change[][]> {
  const found = new Map<number, Change[]>()
  const tried = new Set<string>()
  for (const target of yield* targetsOf(riddle, riddle.clues, intended, KEPT_SOLUTIONS)) {
    for (const [index, old] of riddle.clues.entries()) {
      for (const clue of locked.has(old) ? [] : stronger(old, target)) {
        const changes: Change[] = [{ type: 'replace', index, clue }]
        const key = canonicalJson(changes)
        if (found.has(index) || tried.has(key)) continue
        tried.add(key)
        if (yield* isUnique(riddle, changed(riddle.clues, changes))) found.set(index, changes)
      }
    }
  }
  return [...found.values()].slice(0, LINKS_KEPT)
}

/** Takes clues out, and puts in whatever is then needed. */
function* replacing(riddle: Riddle, indexes: readonly number[], target: Target): Work<Change[][]> {
  const removals = indexes.toSorted((a, b) => b - a).map((index): Change => ({ type: 'remove', index }))
  const rest = changed(riddle.clues, removals)
  if (yield* isUnique(riddle, rest)) return [removals]
  const additions = yield* additionsFor({ ...riddle, clues: rest }, target)
  return additions.map((list) =>
    list.length === 1 && indexes.length === 1
      ? [{ type: 'replace', index: indexes[0], clue: list[0] }]
      : [...removals, ...list.map((clue): Change => ({ type: 'add', clue }))],
  )
}

/** With no intended solution to go by, any clue of the conflict may be the wrong one. */
function* resolutions({ riddle, locked }: Subject): Work<Change[][]> {
  const free = (conflict: readonly number[]): number[] =>
    conflict.filter((index) => !locked.has(riddle.clues[index]))
  const found: Change[][] = []
  // The clue written last is the likeliest to be the new one.
  for (const culprit of free(yield* irreducibleConflict(riddle))
    .toReversed()
    .slice(0, CULPRITS)) {
    let rest = [...riddle.clues.keys()]
    const clues = (): Clue[] => rest.map((index) => riddle.clues[index])
    for (let next: number | undefined = culprit; next !== undefined;) {
      rest = rest.filter((index) => index !== next)
      next = (yield* isImpossible(probe(riddle, clues(), 1)))
        ? free(yield* irreducibleConflict(riddle, rest)).at(-1)
        : undefined
    }
    const target = (yield* targetsOf(riddle, clues())).at(0)
    const removed = [...riddle.clues.keys()].filter((index) => !rest.includes(index))
    if (target) found.push(...(yield* replacing(riddle, removed, target)).slice(0, 1))
  }
  return found.sort((a, b) => a.length - b.length)
}
