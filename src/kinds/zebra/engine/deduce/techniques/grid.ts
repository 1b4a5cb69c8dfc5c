// Techniques that read only the matrix.

import { bitCount, everywhere, indexesIn, isSingle, lowestIndex } from '../../masks'
import { ABSURD } from '../claims'
import {
  addLimit,
  addNos,
  categoryOf,
  highNode,
  isYes,
  lowNode,
  no,
  nodeAt,
  yes,
  type Mark,
  type Matrix,
} from '../matrix'
import { anyChanged, NO_CLUES, nosIn, type Move, type Technique } from '../move'

/** The cat is not in house 1 or 2 of three, so it is in house 3. */
export const lastOption: Technique = {
  name: 'last-option',
  tier: 1,
  find({ matrix }, since, offer) {
    for (const node of matrix.nodes) {
      if (!matrix.changedSince(node, since)) continue
      const unmatched = everywhere(matrix.width) & ~matrix.matched(node) & ~(1 << categoryOf(node))
      for (let rest = unmatched; rest !== 0; rest &= rest - 1) {
        const category = lowestIndex(rest)
        const row = matrix.row(node, category)
        if ((row & (row - 1)) !== 0) continue
        const marks = [row === 0 ? ABSURD : yes(node, nodeAt(category, lowestIndex(row)))]
        offer({ marks, clues: NO_CLUES, focus: [node], grounds: (known) => nosIn(known, node, category) })
      }
    }
  },
}

/** Ann has the cat and is not in house 1, so the cat is not in house 1. */
export const carryOver: Technique = {
  name: 'carry-over',
  tier: 1,
  find({ matrix }, since, offer) {
    const seen = new Array<number>(matrix.width).fill(0)
    for (const node of matrix.nodes) {
      if (!matrix.changedSince(node, since) || matrix.matched(node) === 0) continue
      if (seen[categoryOf(node)] & (1 << (node & 15))) continue
      const group = groupOf(matrix, node, seen)
      const marks = sharedMarks(matrix, group)
      if (marks.length === 0) continue
      offer({
        marks,
        clues: NO_CLUES,
        focus: group,
        grounds: (known, made) => sharedGrounds(known, group, made),
      })
    }
  },
}

/** All that a chain of yeses joins to a node. Adds them to `seen`, a mask per category. */
function groupOf(matrix: Matrix, node: number, seen: number[]): number[] {
  const group = [node]
  seen[categoryOf(node)] |= 1 << (node & 15)
  for (const member of group) {
    for (let rest = matrix.matched(member); rest !== 0; rest &= rest - 1) {
      const category = lowestIndex(rest)
      const partner = matrix.row(member, category) & ~seen[category]
      if (partner === 0) continue
      seen[category] |= partner
      group.push(nodeAt(category, lowestIndex(partner)))
    }
  }
  return group
}

function sharedMarks(matrix: Matrix, group: readonly number[]): Mark[] {
  const marks: Mark[] = []
  let present = 0
  for (let index = 0; index < group.length; index++) {
    const member = group[index]
    const category = 1 << categoryOf(member)
    if (present & ~matrix.matched(member)) {
      for (let earlier = 0; earlier < index; earlier++) {
        if (!matrix.has(yes(member, group[earlier]))) marks.push(yes(member, group[earlier]))
      }
    }
    present |= category
  }
  for (let rest = everywhere(matrix.width) & ~present; rest !== 0; rest &= rest - 1) {
    const category = lowestIndex(rest)
    let common = -1
    for (const member of group) common &= matrix.row(member, category)
    for (const member of group) addLimit(marks, matrix, member, category, common)
  }
  return marks
}

function sharedGrounds(matrix: Matrix, group: readonly number[], marks: readonly Mark[]): Mark[] {
  const grounds = group.flatMap((member, index) => {
    const earlier = group.slice(0, index).find((other) => matrix.has(yes(member, other)))
    return earlier === undefined ? [] : [yes(member, earlier)]
  })
  for (const mark of marks) {
    if (isYes(mark)) continue
    const outsider = group.includes(lowNode(mark)) ? highNode(mark) : lowNode(mark)
    const source = group.find((member) => !matrix.allows(member, outsider))
    if (source !== undefined) grounds.push(no(source, outsider))
  }
  return grounds
}

/** Ann is in house 1 or 2 and the cat is in house 3 or 4, so Ann does not have the cat. */
export const crossElimination: Technique = {
  name: 'cross-elimination',
  tier: 4,
  find({ matrix }, since, offer) {
    for (const node of matrix.nodes) {
      if (!matrix.leads(node) || !matrix.changedSince(node, since)) continue
      const unmatched = everywhere(matrix.width) & ~matrix.matched(node) & ~(1 << categoryOf(node))
      for (let rest = unmatched; rest !== 0; rest &= rest - 1) {
        const via = lowestIndex(rest)
        const move = strangersOf(matrix, node, via, unmatched & ~(1 << via))
        if (move) offer(move)
      }
    }
  },
}

/** Parts a node from all in `categories` that share none of its options in the category `via`. */
function strangersOf(matrix: Matrix, node: number, via: number, categories: number): Move | undefined {
  const options = matrix.row(node, via)
  if (bitCount(options) >= matrix.size - 1) return undefined
  const strangers: number[] = []
  for (let rest = categories; rest !== 0; rest &= rest - 1) {
    const category = lowestIndex(rest)
    for (let items = matrix.row(node, category); items !== 0; items &= items - 1) {
      const other = nodeAt(category, lowestIndex(items))
      if ((matrix.row(other, via) & options) === 0) strangers.push(other)
    }
  }
  if (strangers.length === 0) return undefined
  return {
    marks: strangers.map((other) => no(node, other)),
    clues: NO_CLUES,
    focus: [node, ...strangers],
    grounds: (known) => [
      ...nosIn(known, node, via),
      ...strangers.flatMap((other) => nosIn(known, other, via, options)),
    ],
  }
}

/** The cat and the dog are both in house 1 or 2, so no other pet is. Likewise for three. */
export const subset: Technique = {
  name: 'subset',
  tier: 3,
  find({ matrix }, since, offer) {
    for (let own = 0; own < matrix.width; own++) {
      const items = matrix.nodes.slice(own * matrix.size, (own + 1) * matrix.size)
      if (!anyChanged(matrix, items, since)) continue
      for (let category = 0; category < matrix.width; category++) {
        if (category !== own) findSubsets(matrix, items, category, offer)
      }
    }
  },
}

function findSubsets(
  matrix: Matrix,
  items: readonly number[],
  category: number,
  offer: (move: Move) => void,
): void {
  const open = items.filter((node) => !isSingle(matrix.row(node, category)))
  if (open.length < 4) return
  const tight = open.filter((node) => bitCount(matrix.row(node, category)) <= 3)
  const claim = (members: readonly number[], options: number): void => {
    const marks: Mark[] = []
    for (const node of open)
      if (!members.includes(node)) addNos(marks, node, category, matrix.row(node, category) & options)
    if (marks.length === 0) return
    offer({
      marks,
      clues: NO_CLUES,
      focus: [...members, ...indexesIn(options).map((item) => nodeAt(category, item))],
      grounds: (known) => members.flatMap((node) => nosIn(known, node, category, ~options)),
    })
  }
  for (let first = 0; first < tight.length; first++) {
    for (let second = first + 1; second < tight.length; second++) {
      const pair = matrix.row(tight[first], category) | matrix.row(tight[second], category)
      if (bitCount(pair) === 2) claim([tight[first], tight[second]], pair)
      if (bitCount(pair) !== 3 || open.length < 6) continue
      for (let third = 0; third < tight.length; third++) {
        if (third <= second || matrix.row(tight[third], category) & ~pair) continue
        claim([tight[first], tight[second], tight[third]], pair)
      }
    }
  }
}
