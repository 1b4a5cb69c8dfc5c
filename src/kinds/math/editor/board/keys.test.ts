import { describe, expect, it } from 'vitest'
import { puzzleOf } from '../../rules/draft'
import { MAX_SIDE } from '../../rules/model'
import { textOf } from '../../rules/notation/print'
import { draftFromText } from '../../rules/samples'
import { moved, typed, type Typing } from './keys'

function type(board, cursor, keys) {
  return [...keys].reduce((typing: Typing, key) => typed(typing, key)!, {
    draft: draftFromText(board),
    cursor,
  })
}
const rows = ({ draft }) =>
  textOf(draft)
    .trim()
    .split('\n')
    .slice(4)
    .map((row) => row.trim().replace(/ +/g, ' '))

describe('typing on the board', () => {
  it('lays a whole equation, and grows the board to hold it', () => {
    const typing = type('. .', [0, 0], '12x?=36')
    expect(rows(typing)).toEqual(['12 × ? = 36'])
    expect(typing.cursor).toEqual([0, 4])
  })

  it('runs down from a cell that lies only in a column', () => {
    expect(rows(type('1 .\n+ .', [1, 0], '/2=4'))).toEqual(['1 .', '÷ .', '2 .', '= .', '4 .'])
  })

  it('corrects a sign in place, and moves on after a block', () => {
    expect(rows(type('1 + 2 = 3', [0, 1], '-*'))).toEqual(['1 × 2 = 3'])
    expect(rows(type('1 + 2 = 3', [0, 0], '##7'))).toEqual(['. . 7 = 3'])
  })

  it('changes the value under a hole, but types over an empty one', () => {
    expect(rows(type('[1] + ? = 3', [0, 0], '10+20'))).toEqual(['[10] + 20 = 3'])
  })

  it('leaves typed tiles alone when a given is typed over an empty hole', () => {
    expect(puzzleOf(type('bank: 1 14\n? + ? = ?', [0, 4], '14').draft).bank).toEqual([1, 14])
  })

  it('takes back a digit with Backspace, and the cell with Delete', () => {
    expect(rows(type('128 + 1', [0, 0], ['Backspace', '5']))).toEqual(['125 + 1'])
    expect(rows(type('-8 + 1', [0, 0], ['Backspace']))).toEqual(['. + 1'])
    expect(rows(type('128 + 1', [0, 0], ['Delete']))).toEqual(['. + 1'])
  })

  it('stops at the largest value and the largest board', () => {
    expect(rows(type('.', [0, 0], '123456789'))).toEqual(['123456'])
    expect(type('.', [0, 0], '1+'.repeat(MAX_SIDE)).draft.cells[0]).toHaveLength(MAX_SIDE)
  })

  it('keeps the cursor on the board, and leaves other keys alone', () => {
    const draft = draftFromText('1 + 2\n. . .')
    expect(moved(draft, [0, 0], 'ArrowUp')).toEqual([0, 0])
    expect(moved(draft, [0, 0], 'End')).toEqual([0, 2])
    expect(moved(draft, [0, 0], 'Tab')).toBeUndefined()
    expect(typed({ draft, cursor: [0, 0] }, 'F1')).toBeUndefined()
  })
})
