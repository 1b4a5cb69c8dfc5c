// A parse is a generator of every way to read on from a point, so that a doubtful sentence shows all its readings.
import type { Statement } from '../rules/model'
import type { Sign, Signs } from './signs'

export interface Point {
  /** The next word. */
  readonly at: number
  readonly cost: number
  /** What was said in passing, and holds whatever the rest says: "the Dane, who drinks tea, …". */
  readonly facts: readonly Statement[]
}

export type Parse<T> = Generator<readonly [T, Point]>

export type SignOf<T extends Sign['type']> = Sign & { readonly type: T }

/** Thrown when a sentence has more readings than are worth trying. */
export class TooTangled extends Error {}

const MAX_STEPS = 400_000

export function dearer(point: Point, cost: number): Point {
  return { ...point, cost: point.cost + cost }
}

function isOfType<T extends Sign['type']>(sign: Sign, types: readonly T[]): sign is SignOf<T> {
  return types.some((type) => type === sign.type)
}

export class Parser {
  private steps = 0

  constructor(readonly signs: Signs) {}

  get size(): number {
    return this.signs.lexicon.cast.positions
  }

  *take<T extends Sign['type']>(from: Point, ...types: T[]): Parse<SignOf<T>> {
    if (++this.steps > MAX_STEPS) throw new TooTangled()
    for (const sign of this.signs.from(from.at)) {
      if (isOfType(sign, types)) yield [sign, { ...from, at: sign.end, cost: from.cost + sign.cost }]
    }
  }

  *maybe<T extends Sign['type']>(from: Point, ...types: T[]): Parse<SignOf<T> | undefined> {
    yield* this.take(from, ...types)
    yield [undefined, from]
  }

  /** The words passed over on the way to a sign. */
  gap(from: Point, { start }: Sign): string[] {
    return this.signs.keys(from.at, start)
  }

  /** Whether a noun phrase starts at a word, and not a verb: "and the Dane", against "and drinks tea". */
  isNoun(at: number): boolean {
    const { language, mentions } = this.signs
    const mention = mentions.find(({ start }) => start === at)
    return (
      language.determiners.has(this.signs.keyAt(at)) ||
      (mention?.forms.some(({ isVerb }) => !isVerb) ?? false)
    )
  }
}

/** Keeps the cheapest of the readings that end at one word, and one of each. */
export function* pruned<T>(parse: Parse<T>): Parse<T> {
  const found = [...parse]
  const seen = new Set<string>()
  for (const [value, point] of found) {
    if (found.some(([, other]) => other.at === point.at && other.cost < point.cost)) continue
    const key = JSON.stringify([value, point])
    if (!seen.has(key)) yield [value, point]
    seen.add(key)
  }
}
