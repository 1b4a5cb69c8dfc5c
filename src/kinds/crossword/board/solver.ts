import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { sameCell, type Cell } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import type { Place } from '@/core/play'
import type { BoardProps } from '@/player/kit/playable'
import { fitsCell, write, type Move, type Sweep } from '../play/moves'
import { cellPlace, cellsAt, entryPlace, indexIn, entryIndexOf, WHOLE_GRID } from '../play/entry-index'
import type { CluedEntry, EntryIndex, Spot } from '../play/entry-index'
import { answerAt, holdsWrong, isEmpty, isSettled, squareAt, type PlayState } from '../play/state'
import { isWhite, type Crossword, type Solution } from '../rules/model'
import { alphabetOf, lettersIn } from './alphabet'
import { ARROWS } from './grid/cursor'
import {
  nextEntry,
  spotAfterArrow,
  spotAfterLetter,
  spotBehind,
  spotInto,
  spotOn,
  turned,
} from './navigation'

export type WordBoardProps = BoardProps<Crossword, Solution, PlayState>

export const SCOPES = ['letter', 'entry', 'grid'] as const
export type Scope = (typeof SCOPES)[number]

export const SWITCHES = ['rebus', 'pencil', 'zoom', 'keypad'] as const
export type Switch = (typeof SWITCHES)[number]

/** What keys, tools and the pointer do in a game. It changes nothing itself: it asks for moves and cursors. */
export interface Solver {
  readonly entryIndex: ComputedRef<EntryIndex>
  readonly spot: ComputedRef<Spot>
  readonly alphabet: ComputedRef<ReadonlySet<string>>
  readonly pencil: Ref<boolean>
  /** What the latest check found, until the next action. */
  readonly finding: Ref<Message | undefined>
  readonly type: (text: string) => void
  readonly typeRebus: (text: string) => void
  readonly answer: (entry: CluedEntry, letters: readonly string[]) => void
  readonly backspace: () => void
  readonly sweep: (type: Sweep, scope: Scope) => void
  readonly pick: (cell: Cell) => void
  readonly turn: () => void
  readonly select: (entry: CluedEntry) => void
  readonly step: (steps: 1 | -1) => void
  /** Answers whether the key was one of the grid's. */
  readonly press: (event: KeyboardEvent) => boolean
  /** The focus has left the grid. */
  readonly rest: () => void
}

interface Outlet {
  readonly move: (move: Move) => void
  readonly cursor: (place: Place) => void
}

export function useSolver(props: WordBoardProps, spot: ComputedRef<Spot>, outlet: Outlet): Solver {
  const puzzle = computed(() => props.candidate.puzzle)
  const entryIndex = computed(() => entryIndexOf(puzzle.value))
  const alphabet = computed(() => alphabetOf(props.candidate))
  const pencil = ref(false)
  const finding = shallowRef<Message>()
  /** Someone who types over a letter is spelling the whole answer, so nothing is skipped until they move away. */
  let spelling = false
  /** Tab goes round for someone who is solving. For someone passing through, it leaves after the last entry. */
  let solving = false
  watch(puzzle, () => (finding.value = undefined))

  function go({ entry, cell }: Spot): void {
    spelling = false
    finding.value = undefined
    outlet.cursor(entryPlace(puzzle.value, entry, cell))
  }

  function move(made: Move): void {
    if (props.readonly) return
    solving = true
    finding.value = undefined
    outlet.move(made)
  }

  function put(letters: readonly string[]): void {
    if (props.readonly || letters.length === 0) return
    const { entry, cell } = spot.value
    const index = indexIn(spot.value)
    // A pasted word runs on from the cursor, as one move.
    const run = entry.cells.slice(index, index + letters.length)
    const over = spelling || !isEmpty(props.state, cell)
    if (run.length === 1) move(write(cellPlace(cell), [letters[0]], pencil.value))
    else
      answer(
        entry,
        entry.cells.map(
          (each, at) => (at >= index && letters.at(at - index)) || squareAt(props.state, each).text,
        ),
      )
    const last = { entry, cell: run[run.length - 1] }
    const next = spotAfterLetter(props.state, last, !over)
    go(run.length > 1 && indexIn(next) < indexIn(last) ? last : next)
    spelling = over && indexIn(next) > index
  }

  function answer(entry: CluedEntry, letters: readonly string[]): void {
    move(write(entryPlace(puzzle.value, entry), letters, pencil.value))
  }

  function typeRebus(text: string): void {
    const letters = lettersIn(text, alphabet.value).join('')
    if (letters !== '' && fitsCell(letters)) put([letters])
  }

  function backspace(): void {
    const square = squareAt(props.state, spot.value.cell)
    const target =
      square.text === '' || isSettled(square) ? spotBehind(entryIndex.value, spot.value) : spot.value
    // Crossing into another entry only moves, so a key held down cannot eat a finished answer unseen.
    if (target.entry === spot.value.entry) move({ type: 'clear', at: cellPlace(target.cell) })
    go(target)
  }

  function sweep(type: Sweep, scope: Scope): void {
    const { cell, entry } = spot.value
    const at = { letter: cellPlace(cell), entry: entryPlace(puzzle.value, entry), grid: WHOLE_GRID }[scope]
    const { candidate, state } = props
    const checked = cellsAt(puzzle.value, at).filter(
      (each) => !isEmpty(state, each) && answerAt(candidate, each),
    )
    const count = checked.filter((each) => holdsWrong(candidate, state, each)).length
    move({ type, at })
    if (type !== 'check' || props.readonly) return
    finding.value =
      checked.length > 0 ? message('crossword-play-checked', { count }) : message('crossword-play-unchecked')
  }

  function pick(cell: Cell): void {
    if (sameCell(cell, spot.value.cell)) turn()
    else if (isWhite(puzzle.value.grid, cell)) go(spotOn(entryIndex.value, cell, spot.value.entry))
  }

  const turn = (): void => go(turned(entryIndex.value, spot.value))
  const select = (entry: CluedEntry): void => go(spotInto(props.state, entry))
  const step = (steps: 1 | -1): void =>
    select(nextEntry(entryIndex.value, spot.value.entry, steps, props.state).entry)

  function tab(steps: 1 | -1): boolean {
    const { entry, wrapped } = nextEntry(entryIndex.value, spot.value.entry, steps, props.state)
    if (props.readonly || (wrapped && !solving) || entry === spot.value.entry) return false
    select(entry)
    return true
  }

  function press({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false
    const steps = shiftKey ? -1 : 1
    if (key === 'Tab') return tab(steps)
    const { entry, cell } = spot.value
    const arrow = ARROWS[key]
    const actions: Partial<Record<string, () => void>> = {
      ' ': turn,
      Enter: () => step(steps),
      PageDown: () => select(nextEntry(entryIndex.value, entry, 1).entry),
      PageUp: () => select(nextEntry(entryIndex.value, entry, -1).entry),
      Home: () => go({ entry, cell: entry.cells[0] }),
      End: () => go({ entry, cell: entry.cells[entry.cells.length - 1] }),
      Backspace: backspace,
      Delete: () => move({ type: 'clear', at: cellPlace(cell) }),
    }
    const action = arrow ? () => go(spotAfterArrow(puzzle.value, spot.value, ...arrow)) : actions[key]
    action?.()
    return action !== undefined
  }

  const type = (text: string): void => put(lettersIn(text, alphabet.value))
  const rest = (): void => void (solving = false)
  return {
    entryIndex,
    spot,
    alphabet,
    pencil,
    finding,
    type,
    typeRebus,
    answer,
    backspace,
    sweep,
    pick,
    turn,
    select,
    step,
    press,
    rest,
  }
}
