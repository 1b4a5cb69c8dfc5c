// Tries every criss-cross that grows from one word, for lists that the quick search cannot place in full.
// Words may lie side by side here. That leaves an open run of letters, which the next word must cover.
// Once a placement has been explored, its later siblings and their subtrees skip it, so no layout is met twice.

import type { Work } from '@/core/work'
import { ACROSS, CENTER, DOWN, SIDE, turned, type Board, type Placement } from './board'
import { layoutOf, type Layout } from './improve'

export interface Exhaustion {
  readonly best: Layout
  /** Every layout was tried, and none holds all the words. */
  readonly impossible: boolean
}

interface Choice {
  readonly options: readonly Placement[]
  tried: number
}

export function* exhaust(board: Board, known: Layout, budget: number): Work<Exhaustion> {
  const explored = new Set<number>()
  const keyOf = ({ word, start, step }: Placement): number =>
    2 * (word * SIDE * SIDE + start) + Number(step === DOWN)
  const first = known.placements[0].word
  const stack: Choice[] = [{ options: [{ word: first, start: CENTER, step: ACROSS }], tried: 0 }]
  let best = known
  board.clear()
  for (let spent = 0; stack.length > 0 && spent < budget;) {
    const choice = stack[stack.length - 1]
    if (choice.tried > 0) {
      board.takeBack()
      explored.add(keyOf(choice.options[choice.tried - 1]))
    }
    if (choice.tried === choice.options.length) {
      for (const option of choice.options) explored.delete(keyOf(option))
      stack.pop()
      continue
    }
    board.add(choice.options[choice.tried++])

    const open = openRun(board)
    if (!open && board.placements.length > best.placements.length) best = layoutOf(board)
    if (best.placements.length === board.words.length) break
    const options = new Map(
      (open ? coverings(board, open) : extensions(board)).map((each) => [keyOf(each), each]),
    )
    stack.push({
      options: [...options].filter(([key]) => !explored.has(key)).map(([, each]) => each),
      tried: 0,
    })
    const work = board.takeWork() + 4 * board.words.length + options.size
    spent += work
    yield work
  }
  return { best, impossible: stack.length === 0 }
}

/** A cell that has a neighbor in some direction, though no word runs through it that way. */
function openRun(board: Board): { cell: number; step: number } | undefined {
  for (const placement of board.placements) {
    const step = turned(placement.step)
    for (let cell = placement.start; cell <= board.endOf(placement); cell += placement.step) {
      if (board.letters[cell + step] !== 0 && !board.isCovered(cell, step)) return { cell, step }
    }
  }
  return undefined
}

function unplaced(board: Board): number[] {
  const placed = new Set(board.placements.map(({ word }) => word))
  return [...board.words.keys()].filter((word) => !placed.has(word))
}

function coverings(board: Board, { cell, step }: { cell: number; step: number }): Placement[] {
  return unplaced(board).flatMap((word) =>
    board.words[word].flatMap((letter, index) => {
      const start = cell - index * step
      return letter === board.letters[cell] && board.fit(word, start, step, 'touching') > 0
        ? [{ word, start, step }]
        : []
    }),
  )
}

/** Every place for every word, starting with the word that has the fewest. */
function extensions(board: Board): Placement[] {
  const places = unplaced(board).map((word) => {
    const found: Placement[] = []
    board.eachPlace(word, 'touching', (placement) => found.push(placement))
    return found
  })
  return places.sort((a, b) => a.length - b.length).flat()
}
