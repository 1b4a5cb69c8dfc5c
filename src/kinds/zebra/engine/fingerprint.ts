// Writes out a riddle's whole logic in a numbering that depends on nothing else. Colours tell most entities apart.
// Where some stay alike, each in turn is singled out and the colours settle again; the least text of all is taken.

import type { Candidate } from '@/core/gates'
import { hashText } from '@/core/hash'
import type { Riddle, RiddleSolution } from '../rules/model'
import { mix, numberedBy, stableColours } from './canonical'
import { modelOf, namedBy, type Model, type Term } from './terms'

interface Colouring {
  readonly colours: readonly number[]
  /** The entities that were singled out, in turn. */
  readonly chosen: readonly number[]
}

export function fingerprint({ puzzle }: Candidate<Riddle, RiddleSolution>): string {
  const model = withoutRepeats(modelOf(puzzle))
  const least = new Numberings(model).least({ colours: stableColours(model), chosen: [] })
  return hashText(`zebra ${model.size} ${model.categories} ${least}`)
}

class Numberings {
  private readonly named: ReadonlySet<number>

  constructor(private readonly model: Model) {
    this.named = new Set(model.terms.flatMap(namedBy))
  }

  /** The least text that this colouring can lead to. */
  least(colouring: Colouring): string {
    const alike = this.firstAlike(colouring)
    if (alike.length === 0) return this.textOf(colouring)
    // Two choices that end in the same way are mirror images, and need one search between them.
    const choices = alike.map((entity) => this.singleOut(colouring, entity))
    const distinct = new Map(choices.map((choice) => [this.firstEnding(choice), choice]))
    return [...distinct.values()].map((choice) => this.least(choice)).sort()[0]
  }

  private firstEnding(colouring: Colouring): string {
    const entity = this.firstAlike(colouring).at(0)
    if (entity !== undefined) return this.firstEnding(this.singleOut(colouring, entity))
    const { numbers } = numberedBy(colouring.colours, this.model)
    return `${colouring.chosen.map((chosen) => numbers[chosen]).join()} ${this.textOf(colouring)}`
  }

  /** The entities of the least colour that several share. Those that no clue names may come in any order. */
  private firstAlike({ colours }: Colouring): number[] {
    const isShared = (colour: number): boolean => colours.indexOf(colour) !== colours.lastIndexOf(colour)
    const least = Math.min(...[...this.named].map((entity) => colours[entity]).filter(isShared))
    return colours.flatMap((colour, entity) => (colour === least ? [entity] : []))
  }

  private singleOut({ colours, chosen }: Colouring, entity: number): Colouring {
    const start = colours.with(entity, mix(colours[entity], chosen.length + 1))
    return { colours: stableColours(this.model, start), chosen: [...chosen, entity] }
  }

  private textOf({ colours }: Colouring): string {
    return listed(this.model.terms, numberedBy(colours, this.model).numbers)
  }
}

function withoutRepeats(model: Model): Model {
  const numbers = Array.from({ length: model.size * model.categories }, (_, entity) => entity)
  return { ...model, terms: [...new Map(model.terms.map((term) => [written(term, numbers), term])).values()] }
}

function listed(terms: readonly Term[], numbers: readonly number[]): string {
  return terms
    .map((term) => written(term, numbers))
    .sort()
    .join(';')
}

function written(term: Term, numbers: readonly number[]): string {
  if (term.op === 'tally') return `t${term.min},${term.max}(${listed(term.of, numbers)})`
  const [a, b, c] = namedBy(term).map((entity) => numbers[entity])
  switch (term.op) {
    case 'spots':
      return `s${a},${term.spots}`
    case 'gap':
      return a < b ? `g${a},${b},${term.gaps}` : `g${b},${a},${term.back}`
    case 'between':
      return `b${a},${Math.min(b, c)},${Math.max(b, c)}`
  }
}
