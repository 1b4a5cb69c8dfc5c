// Finds clues to add. Candidates are scored by how many known rival solutions they rule out, and the counter
// is then asked for new rivals, until it has none.

import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import type { Atom, Clue } from '../../rules/model'
import { amountOf, atomOf, RELATIONS } from '../../rules/relation-table'
import { doubtsAbout, isUnique, type Doubts, type Places, type Target } from './probe'
import { exactGap, looserThan } from './variants'

const RIVALS_EACH = 8
/** On a loose riddle nearly every entity is in doubt, and a few of them offer clues enough. */
const SUBJECTS = 12
const OPTIONS_PER_PAUSE = 200

/** `reveal` places items outright. `relate` links two items, which leaves the solver something to do. */
export type Style = 'relate' | 'reveal'

/** A true clue about the entities numbered `a` and `b`. */
interface Option {
  readonly clue: Atom
  readonly a: number
  readonly b: number
}

/** The true statements about two entities that read well and hide nothing. */
function linksBetween({ entities, places, riddle }: Target, first: number, second: number): Option[] {
  // Ties go by number, so that "A is B" and "B is A" are one clue.
  const [left, right] =
    (places[first] - places[second] || first - second) < 0 ? [first, second] : [second, first]
  const [a, b] = [entities[left], entities[right]]
  const gap = places[right] - places[left]
  const rivalItems = Math.floor(first / riddle.positions) === Math.floor(second / riddle.positions)
  const exact = exactGap(a, b, gap)
  const vague = (
    gap === 0 ? [] : rivalItems ? (['before'] as const) : (['before', 'different'] as const)
  ).map((type) => atomOf(type, [a, b]))
  const clues = [...vague, ...looserThan(exact).filter(({ type }) => type !== 'before'), exact]
  return clues.map((clue) => ({ clue, a: left, b: right }))
}

function optionsAbout(target: Target, subject: number, style: Style): Option[] {
  const { entities, places } = target
  if (style === 'reveal')
    return [
      { clue: { type: 'at', a: entities[subject], position: places[subject] + 1 }, a: subject, b: subject },
    ]
  return entities.flatMap((_, other) => (other === subject ? [] : linksBetween(target, subject, other)))
}

export function trueCluesAbout(target: Target, subject: number, style: Style): Atom[] {
  return optionsAbout(target, subject, style).map(({ clue }) => clue)
}

function survivors({ clue, a, b }: Option, rivals: readonly Places[], size: number): number {
  const relation = RELATIONS[clue.type]
  const amount = amountOf(clue)
  let count = 0
  for (const rival of rivals) if (relation.holds(rival[a] + 1, rival[b] + 1, 0, amount, size)) count++
  return count
}

/** The clues that rule out most rivals. Those of a type that the riddle already uses come first. */
function* strongest(
  target: Target,
  { disputed, rivals }: Doubts,
  style: Style,
  random: Random,
): Work<Atom[]> {
  const { positions, clues } = target.riddle
  const options = random
    .shuffled(disputed)
    .slice(0, SUBJECTS)
    .flatMap((subject) => optionsAbout(target, subject, style))
  const left: number[] = []
  for (const option of options) {
    if (left.push(survivors(option, rivals, positions)) % OPTIONS_PER_PAUSE === 0) yield 0
  }
  const fewest = left.reduce((least, count) => Math.min(least, count), Infinity)
  const best = random.shuffled(options.filter((_, index) => left[index] === fewest).map(({ clue }) => clue))
  const used = new Set(clues.map(({ type }) => type))
  return [...best.filter(({ type }) => used.has(type)), ...best.filter(({ type }) => !used.has(type))]
}

/** Up to `tries` clues are tried, and those given that each leave only the target. */
export function* singleAdditions(
  target: Target,
  clues: readonly Clue[],
  style: Style,
  tries: number,
  random: Random,
): Work<Atom[]> {
  const doubts = yield* doubtsAbout(target, clues, RIVALS_EACH)
  const found: Atom[] = []
  for (const clue of (yield* strongest(target, doubts, style, random)).slice(0, tries)) {
    if (yield* isUnique(target.riddle, [...clues, clue])) found.push(clue)
  }
  return found
}

/** Clues that leave only the target, none of which can be spared. The target must satisfy `clues`. */
export function* completion(
  target: Target,
  clues: readonly Clue[],
  style: Style,
  random: Random,
): Work<Atom[] | undefined> {
  let added: Atom[] = []
  for (;;) {
    const doubts = yield* doubtsAbout(target, [...clues, ...added], RIVALS_EACH)
    if (doubts.disputed.length === 0) break
    // Links are weaker than placements, and could otherwise go on for long.
    const fitting = added.length < 2 * target.entities.length ? style : 'reveal'
    const clue =
      doubts.rivals.length > 0 ? (yield* strongest(target, doubts, fitting, random)).at(0) : undefined
    if (!clue) return undefined
    added.push(clue)
  }
  for (const clue of added) {
    const rest = added.filter((other) => other !== clue)
    if (yield* isUnique(target.riddle, [...clues, ...rest])) added = rest
  }
  return added
}
