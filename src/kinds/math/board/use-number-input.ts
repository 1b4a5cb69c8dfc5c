import { useEventListener } from '@vueuse/core'
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { cellAt, type Cell } from '@/core/grid/cells'
import { cellToward, holeBeside, nextEmptyHole, readCursor, type Cursor } from '../play/cursor'
import type { MathMove } from '../play/state'
import { erasure, isComplete, moveFor, readNumber, typed } from '../play/typing'
import { cellName } from '../rules/equations'
import { HOLE } from '../rules/model'
import type { MathBoardProps } from './play-view'

const ARROWS: Readonly<Partial<Record<string, Cell>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'NumLock']

export interface NumberInput {
  readonly cursor: ComputedRef<Cursor>
  /** The digits of a number that is not yet a move. */
  readonly buffer: Ref<string>
  readonly commit: () => void
  readonly select: (cell: Cell) => void
  readonly put: (value: number) => void
  /** Takes a key's name, from the keyboard or the keypad. Gives whether it was the board's. */
  readonly press: (key: string, shift?: boolean) => boolean
}

/** Turns keys into moves. `root` is the playing area: a press anywhere else ends the number being typed. */
export function useNumberInput(
  props: MathBoardProps,
  root: Readonly<Ref<HTMLElement | null>>,
  send: { move: (move: MathMove) => void; cursor: (cursor: Cursor) => void },
): NumberInput {
  const cursor = computed(() => readCursor(props.candidate.puzzle.grid, props.cursor))
  const name = computed(() => cellName(cursor.value.cell))
  const canWrite = computed(
    () => !props.readonly && cellAt(props.candidate.puzzle.grid, cursor.value.cell) === HOLE,
  )
  const buffer = ref('')
  watch([() => props.state, () => props.candidate, name], () => (buffer.value = ''))

  function put(value: number): void {
    buffer.value = ''
    if (canWrite.value) send.move(moveFor(props.state, name.value, value, cursor.value.pencil))
  }

  function commit(): void {
    const value = readNumber(buffer.value)
    buffer.value = ''
    if (value !== undefined) put(value)
  }

  function select(cell: Cell | undefined): void {
    commit()
    if (cell) send.cursor({ ...cursor.value, cell })
  }

  function type(key: string): void {
    if (!canWrite.value) return
    const { cell, pencil } = cursor.value
    buffer.value = typed(buffer.value, key)
    if (isComplete(props.candidate.puzzle, props.state, cell, buffer.value, pencil)) commit()
  }

  function erase(): void {
    if (buffer.value) buffer.value = buffer.value.slice(0, -1)
    else if (canWrite.value) send.move(erasure(props.state, name.value))
  }

  function press(key: string, shift = false): boolean {
    const { grid } = props.candidate.puzzle
    const { cell, pencil } = cursor.value
    const arrow = ARROWS[key]
    if (arrow) select(cellToward(grid, cell, arrow))
    else if (/^[\d-]$/.test(key)) type(key)
    else if (key === 'Backspace' || key === 'Delete') erase()
    else if (key === 'Escape' && buffer.value) buffer.value = ''
    else if (key === 'Next') select(pencil && buffer.value ? cell : nextEmptyHole(grid, props.state, cell))
    else if (key === 'Enter' || key === ' ' || key === ',') commit()
    else if (key.toLowerCase() === 'p') {
      commit()
      send.cursor({ cell, pencil: !pencil })
    } else if (key === 'Tab') {
      const hole = holeBeside(grid, cell, shift)
      select(hole)
      return hole !== undefined
    } else {
      if (!MODIFIERS.includes(key)) commit()
      return false
    }
    return true
  }

  // A tap on a button moves no focus in Safari, so leaving the board cannot be told by focus alone.
  function commitIfOutside({ target }: Event): void {
    if (target instanceof Node && !root.value?.contains(target)) commit()
  }
  useEventListener(document, 'pointerdown', commitIfOutside, true)

  return { cursor, buffer, commit, select, put, press }
}
