import type { Assets } from '@/core/kind/assets'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { generate, type Generated } from '@/core/generation'
import { finish } from '@/core/work'
import { zebra } from '@/kinds/zebra'
import { entityOf, type Riddle } from '@/kinds/zebra/rules/model'
import { isTrue } from '@/kinds/zebra/rules/relations'

const noAssets: Assets = { bundled: () => new Uint8Array(), attached: () => '' }

export function makeRiddle(size: number, difficulty: Difficulty, seed: string, index: number): Generated {
  const params = zebra.schemas.params.parse({ positions: size, categories: size, difficulty })
  const generation = finish(generate(zebra, { params, seed, index }, noAssets))
  if (generation.type === 'refused') throw new Error(`No ${difficulty} ${size}×${size} was made`)
  return generation.entry
}

/** Of each level in turn. */
export function mixedRiddles(size: number, count: number, seed: string): Generated[] {
  return Array.from({ length: count }, (_, index) =>
    makeRiddle(size, DIFFICULTIES[index % DIFFICULTIES.length], seed, index),
  )
}

/** Throws unless every clue is true of the solution, by the plain definitions that no solver uses. */
export function checkedRiddle({ puzzle, solution }: Pick<Generated, 'puzzle' | 'solution'>): Riddle {
  const riddle = zebra.schemas.puzzle.parse(puzzle)
  const order = Object.entries(zebra.schemas.solution.parse(solution)).flatMap(([name, items]) =>
    items.map((item) => entityOf(name, item)),
  )
  const positionOf = (entity: string): number => (order.indexOf(entity) % riddle.positions) + 1
  const wrong = riddle.clues.find((clue) => !isTrue(clue, positionOf, riddle.positions))
  if (wrong) throw new Error(`A clue is false of its solution: ${JSON.stringify(wrong)}`)
  return riddle
}
