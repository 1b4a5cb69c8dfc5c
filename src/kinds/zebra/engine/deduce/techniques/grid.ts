// Techniques that read only the matrix.

import { countBits, lowestBit } from '@/core/grid/bits'
import { MAX_POSITIONS } from '../../../rules/limits'
import { everywhere, indexesIn, isSingle } from '../../masks'
import { ABSURD } from '../claims'
import {
  addLimit,
  bitOf,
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
import { NO_CLUES, nosIn, type Move, type Technique } from '../move'

/** The cat is not in house 1 or 2 of three, so it is in house 3. */
export const lastOption: Technique = {
  name: 'last-option',
  tier: 1,
  find({ matrix }, _since, offer) {
    const { nodes } = matrix
    for (let index = 0; index < nodes.length; index++) {
      if (matrix.cornered(nodes[index]) !== 0) offer(lastOptionsOf(matrix, nodes[index]))
    }
  },
}

function lastOptionsOf(matrix: Matrix, node: number): Move {
  const marks: Mark[] = []
  const categories: number[] = []
  for (let rest = matrix.cornered(node); rest !== 0; rest &= rest - 1) {
    const category = lowestBit(rest)
    const row = matrix.row(node, category)
    marks.push(row === 0 ? ABSURD : yes(node, nodeAt(category, lowestBit(row))))
    categories.push(category)
  }
  return {
    marks,
    clues: NO_CLUES,
    focus: [node],
    grounds: (known, made) => made.flatMap((mark) => nosIn(known, node, categories[marks.indexOf(mark)])),
  }
}

/** Ann has the cat and is not in house 1, so the cat is not in house 1. */
export const carryOver: Technique = {
  name: 'carry-over',
  tier: 1,
  find({ matrix }, since, offer) {
    let seen: number[] | undefined
    for (const node of matrix.nodes) {
      if (!matrix.changedSince(node, since) || !isOutOfStep(matrix, node, since)) continue
      seen ??= new Array<number>(matrix.width).fill(0)
      if (seen[categoryOf(node)] & bitOf(node)) continue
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

/** Of partners that have all changed, only the first needs comparing with the rest. */
function isOutOfStep(matrix: Matrix, node: number, since: number): boolean {
  const matched = matrix.matched(node)
  if (matched === 0) return false
  const category = lowestBit(matched)
  const first = nodeAt(category, lowestBit(matrix.row(node, category)))
  const covered = first < node && matrix.changedSince(first, since)
  return !matrix.agreesWith(node, covered ? 1 << category : matched)
}

/** All that a chain of yeses joins to a node. Adds them to `seen`, a mask per category. */
function groupOf(matrix: Matrix, node: number, seen: number[]): number[] {
  const group = [node]
  seen[categoryOf(node)] |= bitOf(node)
  for (const member of group) {
    for (let rest = matrix.matched(member); rest !== 0; rest &= rest - 1) {
      const category = lowestBit(rest)
      const partner = matrix.row(member, category) & ~seen[category]
      if (partner === 0) continue
      seen[category] |= partner
      group.push(nodeAt(category, lowestBit(partner)))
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
    const category = lowestBit(rest)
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
      const unmatched = matrix.unmatched(node)
      for (let rest = unmatched; rest !== 0; rest &= rest - 1) {
        const via = lowestBit(rest)
        if (!matrix.hasStrangers(node, via)) continue
        const move = strangersOf(matrix, node, via, unmatched & ~(1 << via))
        if (move) offer(move)
      }
    }
  },
}

/** Parts a node from all in `categories` that share none of its options in the category `via`. */
function strangersOf(matrix: Matrix, node: number, via: number, categories: number): Move | undefined {
  const options = matrix.row(node, via)
  const strangers: number[] = []
  for (let rest = categories; rest !== 0; rest &= rest - 1) {
    const category = lowestBit(rest)
    for (let items = matrix.row(node, category); items !== 0; items &= items - 1) {
      const other = nodeAt(category, lowestBit(items))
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

const OPTION_COUNTS = new Uint8Array(1 << MAX_POSITIONS).map((_, row) => countBits(row))

/** The cat and the dog are both in house 1 or 2, so no other pet is. Likewise for three. */
export const subset: Technique = {
  name: 'subset',
  tier: 3,
  find({ matrix }, since, offer) {
    const largest = largestSubset(matrix.size)
    for (let own = 0; own < matrix.width; own++) {
      // A new pair has a row that has changed and is down to two or three options.
      let categories = 0
      for (let node = nodeAt(own, 0); node < nodeAt(own, matrix.size); node++) {
        if (!matrix.changedSince(node, since)) continue
        for (let rest = matrix.unmatched(node) & ~categories; rest !== 0; rest &= rest - 1) {
          if (OPTION_COUNTS[matrix.row(node, lowestBit(rest))] <= largest) categories |= rest & -rest
        }
      }
      for (; categories !== 0; categories &= categories - 1)
        findSubsets(matrix, own, lowestBit(categories), offer)
    }
  },
}

/** Among fewer than six, a triple is a pair or a single seen from the other side. */
function largestSubset(open: number): number {
  return Math.min(3, open >> 1)
}

function findSubsets(matrix: Matrix, own: number, category: number, offer: (move: Move) => void): void {
  let open = 0
  for (let item = 0; item < matrix.size; item++)
    if (!isSingle(matrix.row(nodeAt(own, item), category))) open |= 1 << item
  const largest = largestSubset(OPTION_COUNTS[open])
  for (let firsts = largest < 2 ? 0 : open; firsts !== 0; firsts &= firsts - 1) {
    const first = matrix.row(nodeAt(own, lowestBit(firsts)), category)
    if (OPTION_COUNTS[first] > largest) continue
    for (let seconds = firsts & (firsts - 1); seconds !== 0; seconds &= seconds - 1) {
      const options = first | matrix.row(nodeAt(own, lowestBit(seconds)), category)
      const count = OPTION_COUNTS[options]
      if (count > largest) continue
      let members = (firsts & -firsts) | (seconds & -seconds)
      for (
        let thirds = seconds & (seconds - 1);
        thirds !== 0 && OPTION_COUNTS[members] < count;
        thirds &= thirds - 1
      ) {
        if ((matrix.row(nodeAt(own, lowestBit(thirds)), category) & ~options) === 0)
          members |= thirds & -thirds
      }
      if (OPTION_COUNTS[members] === count)
        offerSubset(matrix, nodesIn(own, members), nodesIn(category, options), offer)
    }
  }
}

function nodesIn(category: number, items: number): number[] {
  return indexesIn(items).map((item) => nodeAt(category, item))
}

function offerSubset(
  matrix: Matrix,
  members: number[],
  options: number[],
  offer: (move: Move) => void,
): void {
  const maskOf = (nodes: number[]): number => nodes.reduce((mask, node) => mask | bitOf(node), 0)
  const marks: Mark[] = []
  for (const option of options) addLimit(marks, matrix, option, categoryOf(members[0]), maskOf(members))
  if (marks.length === 0) return
  offer({
    marks,
    clues: NO_CLUES,
    focus: [...members, ...options],
    grounds: (known) =>
      members.flatMap((node) => nosIn(known, node, categoryOf(options[0]), ~maskOf(options))),
  })
}
