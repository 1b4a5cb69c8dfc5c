import { describe, expect, it } from 'vitest'
import { computed, shallowReactive } from 'vue'
import { play } from '../play'
import { write } from '../play/moves'
import { gridFrom } from '../rules/grid-text'
import { patternOf } from '../rules/model'
import { alphabetOf, cellsIn, keyRows, lettersIn, textOfCells } from './alphabet'
import { spotAt } from './navigation'
import { useSolver } from './solver'
import { cellSize, scrollToShow } from './viewport'

const candidateOf = (solution) => ({
  puzzle: { kind: 'crossword', grid: patternOf(solution), clues: { across: [], down: [] } },
  solution,
})

/** A game on a ring of four entries. `keys` takes the names of keys, and letters in lower case. */
function sit(top = '', cursor = undefined) {
  const candidate = candidateOf(gridFrom('PLANE', 'I###A', 'TRACT'))
  const letters = [...top.padEnd(5, '.')].map((letter) => letter.replace('.', ''))
  const state = play.apply(candidate, play.start(candidate.puzzle), write('across:0,0', letters))
  const props = shallowReactive({ candidate, state, cursor, readonly: false })
  const solver = useSolver(
    props,
    computed(() => spotAt(candidate.puzzle, props.cursor)),
    {
      move: (move) => (props.state = play.apply(candidate, props.state, move)),
      cursor: (place) => (props.cursor = place),
    },
  )
  const press = (name) =>
    solver.press({
      key: name.replace('Shift+', '').replace('Space', ' '),
      shiftKey: name.startsWith('Shift'),
    })
  function keys(names) {
    for (const name of names.split(' ')) {
      if (/^[A-Z]/.test(name)) press(name)
      else for (const letter of name) solver.type(letter)
    }
    return `${props.state[0].map(({ text }) => text || '.').join('')} ${props.cursor}`
  }
  return { props, solver, press, keys }
}

it.each([
  ['typing stops at the end of the entry', '', 'plane', 'PLANE across:0,4'],
  ['typing skips the letters that are there', '.L.N', 'pae', 'PLANE across:0,4'],
  ['typing that starts on a letter spells the whole answer', 'P.A.E', 'plane', 'PLANE across:0,4'],
  ['typing runs on over the letters that end the entry', '...NE', 'plane', 'PLANE across:0,4'],
  ['typing goes back to a cell that was left empty', '', 'End e', '....E across:0,0'],
  ['an arrow turns first', '', 'ArrowDown', '..... down:0,0'],
  ['an arrow then moves', '', 'ArrowDown ArrowDown', '..... down:1,0'],
  ['an arrow jumps over blocks', '', 'ArrowRight ArrowDown', '..... across:2,1'],
  ['Space turns only at a crossing', '', 'ArrowRight Space End Space', '..... down:0,4'],
  ['Backspace erases, and then steps back', '', 'pla Backspace Backspace', 'P.... across:0,1'],
  ['Backspace enters the entry before without erasing', 'PLANE', 'Tab Backspace', 'PLANE across:0,4'],
  ['Delete stays where it is', 'PL', 'Home Delete', '.L... across:0,0'],
  ['Tab goes to the first empty cell', 'P', 'Tab Tab', 'P.... down:1,0'],
  ['Enter goes round, past finished entries', 'PLANE', 'Shift+Enter Enter', 'PLANE across:2,0'],
  ['Page Up visits a finished entry', 'PLANE', 'Tab PageUp', 'PLANE across:0,0'],
])('%s', (_name, top, keys, expected) => {
  expect(sit(top).keys(keys)).toBe(expected)
})

it('lets Tab leave after the last entry, until the player has written something', () => {
  const { press, keys } = sit('', 'down:0,4')
  expect(press('Tab')).toBe(false)
  expect(keys('e Tab')).toBe('....E across:0,0')
})

it('writes a pasted word as far as the entry goes, and a rebus in one cell', () => {
  const { solver, keys } = sit()
  solver.typeRebus('uno')
  solver.type('la né!s')
  expect(keys('Home')).toBe('UNOLANE across:0,0')
})

it('makes no move in a game that is only looked at', () => {
  const { props, solver, keys } = sit('P')
  props.readonly = true
  solver.sweep('reveal', 'grid')
  expect(keys('x Delete ArrowRight')).toBe('P.... across:0,1')
})

describe('the alphabet', () => {
  const LAYOUT = 'QWERTYUIOP ASDFGHJKL ZXCVBNM'
  const rowsFor = (...cells) => keyRows(alphabetOf(candidateOf([cells])), LAYOUT).map((row) => row.join(''))

  it('gives the keyboard every character that the answers need', () => {
    expect(rowsFor('A', 'É').join(' ')).toBe(LAYOUT)
    expect(rowsFor('A', 'Ñ')[1]).toBe('ASDFGHJKLÑ')
    expect(rowsFor('C', '2', 'Å', 'Æ').slice(0, 2)).toEqual(['ÅÆ', '1234567890'])
    expect(rowsFor('Д', 'А').join('')).toHaveLength(33)
  })

  it('reads composed and decomposed letters alike, and a symbol only if an answer has it', () => {
    expect(lettersIn('n\u0303ñúü&♥', new Set('♥')).join('')).toBe('ÑÑUU♥')
  })

  it('reads gaps and a rebus in a typed answer, and writes them back', () => {
    const cells = cellsIn('a_ [one]?b', new Set())
    expect([cells, textOfCells(cells)]).toEqual([['A', '', 'ONE', '', 'B'], 'A_[ONE]_B'])
  })
})

it('fits a 15×15 on a phone, and scrolls a larger grid to the entry and its crossing', () => {
  expect(cellSize(Array(15).fill(Array(15)), { width: 382, height: 300 }, false)).toBe(24)
  const scroll = scrollToShow([[9], [8, 9, 10, 11, 12, 13, 14], [9]], 30, 0, 382)
  expect([scroll <= 8 * 30, scroll + 382 >= 15 * 30]).toEqual([true, true])
  expect(scrollToShow([[0, 20], [20]], 30, 0, 382) + 382).toBeGreaterThanOrEqual(21 * 30)
})
