import { cellKey, type Cell } from '@/core/grid/cells'
import type { Hint } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import { where } from '../rules/checks/grid-rules'
import { lettersOf } from '../rules/letters'
import { write, type Move } from './moves'
import { cellPlace, entryPlace, entryIndexOf, type CluedEntry, type EntryIndex } from './entry-index'
import {
  answerAt,
  answersKnown,
  holdsWrong,
  isEmpty,
  squareAt,
  status,
  type Played,
  type PlayState,
} from './state'

/** An unfinished entry, and what solving it would give. */
interface Opening {
  readonly entry: CluedEntry
  /** Its empty cells that have an answer. */
  readonly gaps: readonly Cell[]
  readonly known: number
  /** The crossing entries that would gain a letter. */
  readonly helped: number
}

export function* hint(played: Played, state: PlayState, t: Translate): Work<Hint<Move> | undefined> {
  yield entryIndexOf(played.puzzle).cells.length
  if (status(played, state) === 'solved') return undefined
  const stuck = answersKnown(played) === 'none' ? 'crossword-no-answers' : 'crossword-hint-stuck'
  return (
    mistakeHint(played, state, t) ??
    entryHint(played, state, t) ?? { type: 'stuck', tiers: [{ lines: [t(stuck)], places: [] }] }
  )
}

function mistakeHint(played: Played, state: PlayState, t: Translate): Hint<Move> | undefined {
  const entryIndex = entryIndexOf(played.puzzle)
  const holdsMistake = (cell: Cell): boolean => holdsWrong(played, state, cell)
  // The entry with the most wrong letters is the wrong answer; its crossings only suffer from it.
  const entry = best(entryIndex.entries, ({ cells }) => cells.filter(holdsMistake).length)
  const wrong = entry?.cells.filter(holdsMistake) ?? []
  const cell = wrong.at(0)
  if (!entry || !cell) return undefined
  const lines = [t('crossword-hint-wrong-letter', { letter: squareAt(state, cell).text, ...where(cell) })]
  if (isRebus(played, cell)) lines.push(t('crossword-hint-rebus'))
  return {
    type: 'mistake',
    tiers: [
      {
        lines: [t('crossword-hint-wrong', { entry: entry.name, count: wrong.length })],
        places: [entryPlace(played.puzzle, entry)],
      },
      { lines, places: [cellPlace(cell)] },
    ],
    move: { type: 'clear', at: cellPlace(cell) },
  }
}

function entryHint(played: Played, state: PlayState, t: Translate): Hint<Move> | undefined {
  const entryIndex = entryIndexOf(played.puzzle)
  const openings = entryIndex.entries
    .map((entry): Opening => {
      const empty = entry.cells.filter((cell) => isEmpty(state, cell))
      return {
        entry,
        gaps: empty.filter((cell) => answerAt(played, cell) !== undefined),
        known: entry.cells.length - empty.length,
        helped: empty.filter((cell) => entryIndex.crossing(entry, cell)).length,
      }
    })
    .filter(({ gaps }) => gaps.length > 0)
  const clued = openings.filter(({ entry }) => entry.clue !== '')
  const opening = best(clued.length > 0 ? clued : openings, worth)
  const cell = opening && best(opening.gaps, (gap) => telling(entryIndex, opening.entry, gap))
  const letter = cell && answerAt(played, cell)
  if (!opening || !cell || !letter) return undefined

  const { entry, known, helped } = opening
  const { name, clue, cells } = entry
  const crossing = entryIndex.crossing(entry, cell)
  const advice = [
    clue ? t('crossword-hint-entry-clue', { entry: name, clue }) : t('crossword-hint-entry', { entry: name }),
    ...(known > 0 ? [t('crossword-hint-known', { known, length: cells.length })] : []),
    t('crossword-hint-helps', { count: helped }),
  ]
  const gift = [
    t('crossword-hint-letter', { entry: name, position: cells.indexOf(cell) + 1, letter }),
    ...(isRebus(played, cell) ? [t('crossword-hint-rebus')] : []),
    ...(crossing ? [t('crossword-hint-crossing', { entry: crossing.name })] : []),
  ]
  return {
    type: 'step',
    tiers: [
      { lines: advice, places: [entryPlace(played.puzzle, entry)] },
      { lines: gift, places: [cellPlace(cell)] },
    ],
    move: write(cellPlace(cell), [letter]),
  }
}

/** What an entry gives to its crossings, times how near it is to being found. */
function worth({ entry, known, helped }: Opening): number {
  return ((helped + 0.5) * (known + 1)) / (entry.cells.length - known + 1)
}

/** A first letter brings a word to mind best, and a letter at a crossing serves two words. */
function telling(entryIndex: EntryIndex, entry: CluedEntry, cell: Cell): number {
  const crossing = entryIndex.crossing(entry, cell)
  const starts = ({ cells }: CluedEntry): number => Number(cellKey(cells[0]) === cellKey(cell))
  return 3 * starts(entry) + (crossing ? 1 + starts(crossing) : 0)
}

function isRebus(played: Played, cell: Cell): boolean {
  return lettersOf(answerAt(played, cell) ?? '').length > 1
}

/** The first of those that score highest. */
function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score)
  return items.at(scores.indexOf(scores.reduce((most, each) => Math.max(most, each), -Infinity)))
}
