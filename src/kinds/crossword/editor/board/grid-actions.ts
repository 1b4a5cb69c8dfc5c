import { computed, type ComputedRef } from 'vue'
import { cellKey, crosswise, isInside, stepFrom, type Cell } from '@/core/grid/cells'
import { message } from '@/core/messages'
import { afterArrow, ARROWS, cursorAt } from '../../board/grid/cursor'
import type { Draft } from '../../rules/draft'
import {
  clearCells,
  isLocked,
  setLocked,
  toggleBar,
  toggleBlock,
  toggleCircle,
  typeInCell,
} from '../../rules/edits'
import { directionFault, lettersOf, toAnswer } from '../../rules/letters'
import { isLetter, isWhite, WHITE } from '../../rules/model'
import { rulesOf } from '../../rules/checks/styles'
import type { CrosswordBench } from '../crossword-bench'

/** What keys, tools and the pointer can do to the grid. */
export interface GridActions {
  /** Every letter of the region, or else of the entry, is locked. */
  readonly locked: ComputedRef<boolean>
  readonly type: (text: string) => void
  /** Puts several letters in the cursor's cell. */
  readonly typeRebus: (text: string) => void
  readonly block: (cell: Cell) => void
  readonly lock: () => void
  readonly circle: () => void
  /** Answers whether the key was one of the grid's. */
  readonly press: (event: KeyboardEvent) => boolean
}

const TYPING = 'typing'

export function gridActions(bench: CrosswordBench): GridActions {
  const { draft, cursor, entry, entries, region, filling, moveTo, extendTo } = bench
  const lockable = computed(() =>
    (region.value ?? entry.value?.cells ?? []).filter(([row, column]) =>
      isLetter(draft.value.grid[row][column]),
    ),
  )
  const locked = computed(
    () => lockable.value.length > 0 && lockable.value.every((cell) => isLocked(draft.value, cell)),
  )

  /** Writes letters and blocks from the cursor on. Letters stop at the entry's end, and pass over locked ones. */
  function type(text: string): void {
    const fault = directionFault(text)
    if (fault) {
      bench.notify(fault, 'bad')
      return
    }
    const { direction } = cursor.value
    let { cell } = cursor.value
    let next = draft.value
    for (const symbol of symbolsIn(text)) {
      const isBlock = symbol === '.' || symbol === '#'
      if (isBlock || !isWhite(next.grid, cell)) next = withBlockToggled(next, cell)
      if (!isBlock) next = typeInCell(next, cell, symbol)
      const ahead = stepFrom(cell, direction, 1)
      if (isBlock ? !isInside(next.grid, ahead) : !isWhite(next.grid, ahead)) break
      cell = ahead
    }
    bench.edit(next, TYPING)
    moveTo({ cell, direction })
  }

  function typeRebus(text: string): void {
    const fault = directionFault(text)
    if (fault) bench.notify(fault, 'bad')
    else bench.edit(typeInCell(draft.value, cursor.value.cell, text))
  }

  function withBlockToggled(before: Draft, cell: Cell): Draft {
    const after = toggleBlock(before, cell)
    if (after === before) bench.notify(message('crossword-block-locked'), 'bad')
    return after
  }

  function erase(backwards: boolean): void {
    const { cell, direction } = cursor.value
    const { grid } = draft.value
    if (region.value || (!backwards && !isWhite(grid, cell))) {
      bench.edit(region.value ? clearCells(draft.value, region.value) : toggleBlock(draft.value, cell))
      return
    }
    const behind = stepFrom(cell, direction, -1)
    const spent = grid[cell[0]][cell[1]] === WHITE || !isWhite(grid, cell) || isLocked(draft.value, cell)
    const target = backwards && spent && isInside(grid, behind) ? behind : cell
    bench.edit(clearCells(draft.value, [target]), TYPING)
    moveTo({ cell: target, direction })
  }

  function circle(): void {
    const circled = new Set(draft.value.circles.map(cellKey))
    const cells = (region.value ?? [cursor.value.cell]).filter((cell) => isWhite(draft.value.grid, cell))
    const plain = cells.filter((cell) => !circled.has(cellKey(cell)))
    bench.edit((plain.length > 0 ? plain : cells).reduce(toggleCircle, draft.value))
  }

  function lock(): void {
    if (lockable.value.length > 0) bench.edit(setLocked(draft.value, lockable.value, !locked.value))
  }

  /** False past either end, so that Tab then leaves the grid. */
  function stepEntry(steps: number): boolean {
    const index = entry.value ? entries.value.indexOf(entry.value) + steps : 0
    if (index < 0 || index >= entries.value.length) return false
    bench.selectEntry(entries.value[index])
    return true
  }

  function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined {
    const { cell, direction } = cursor.value
    const { grid } = draft.value
    const arrow = ARROWS[key]
    if (arrow)
      return () =>
        shiftKey ? extendTo(stepFrom(cell, ...arrow)) : moveTo(afterArrow(grid, cursor.value, ...arrow))

    const bar = (side: 'right' | 'bottom'): void =>
      bench.edit(toggleBar(draft.value, { row: cell[0], column: cell[1], side }))
    const commands: Partial<Record<string, () => void>> = {
      enter: () => (shiftKey ? filling.another : filling.fill)(region.value),
      l: lock,
      b: () => !rulesOf(draft.value).loose && entry.value && filling.ban(entry.value),
      a() {
        moveTo({ cell: [grid.length - 1, grid[0].length - 1], direction })
        extendTo([0, 0])
      },
    }
    const plain: Partial<Record<string, () => void>> = {
      ' ': () => moveTo({ cell, direction: crosswise(direction) }),
      Backspace: () => erase(true),
      Delete: () => erase(false),
      Home: () => moveTo(cursorAt(entries.value, entry.value?.cells.at(0) ?? cell, direction)),
      End: () => moveTo(cursorAt(entries.value, entry.value?.cells.at(-1) ?? cell, direction)),
      Enter: () => void (bench.focus.value = { on: 'clue' }),
      Escape: () => (filling.running.value ? filling.cancel() : moveTo(cursor.value)),
      '*': circle,
      '|': () => bar('right'),
      _: () => bar('bottom'),
    }
    // AltGr, which types letters on many keyboards, arrives as Ctrl with Alt.
    return (ctrlKey || metaKey) && !altKey ? commands[key.toLowerCase()] : plain[key]
  }

  function press(event: KeyboardEvent): boolean {
    if (event.key === 'Tab') return stepEntry(event.shiftKey ? -1 : 1)
    const action = actionFor(event)
    action?.()
    return action !== undefined
  }

  return {
    locked,
    type,
    typeRebus,
    lock,
    circle,
    press,
    block: (cell) => bench.edit(withBlockToggled(draft.value, cell)),
  }
}

/** A block, or the letters of a typed or pasted text. */
function symbolsIn(text: string): string[] {
  if (text === '.' || text === '#') return [text]
  const reading = toAnswer(text)
  return reading.type === 'answer' ? lettersOf(reading.answer) : []
}
