import type { Candidate } from '@/core/gates'
import { cellKey, cellsOf } from '@/core/grid/cells'
import { groupBy } from '@/core/group-by'
import { message, type Message } from '@/core/messages'
import { nameOf, namesOf } from '../../rules/entries/entry-name'
import { strictestStyle } from '../../rules/checks/faults'
import type { Crossword, Solution } from '../../rules/model'
import type { Entry } from '../../rules/entries/numbering'
import { rulesOf } from '../../rules/checks/styles'
import { inCell } from './assemble'
import { directionOf } from './locator'
import { CREDITS, gridOf, contentsOf, type FileContents, type FileClue, type Square } from './contents'

const LONGEST_EXCERPT = 40

/** Each is told by the message `crossword-loss-NAME`, with the number of cells. */
const SQUARE_FEATURES: Readonly<Record<string, (square: Square) => unknown>> = {
  omitted: ({ type }) => type === 'omitted',
  circles: ({ circled }) => circled,
  shades: ({ color }) => color?.toLowerCase(),
  givens: ({ given }) => given?.toUpperCase(),
}

type Placed = FileClue & Entry & { readonly heading?: string }

/** What a puzzle had that its written copy lacks. */
export function differences(
  original: Candidate<Crossword, Solution>,
  copy: Candidate<Crossword, Solution>,
): Message[] {
  const [before, after] = [contentsOf(original), contentsOf(copy)]
  const cells = cellsOf(gridOf(before.squares))
  const pairs = cells.map(([row, column]) => [before.squares[row][column], after.squares[row][column]])
  const counts = {
    ...Object.fromEntries(
      Object.entries(SQUARE_FEATURES).map(([name, of]) => [
        name,
        pairs.filter(([was, is]) => of(was) && of(was) !== of(is)).length,
      ]),
    ),
    bars: pairs.flatMap(([was, is]) => was.bars?.filter((side) => !is.bars?.includes(side)) ?? []).length,
    labels: pairs.filter(([was, is]) => was.label !== is.label).length,
    diagramless: Number(before.diagramless === true && !after.diagramless),
    style: Number(rulesOf(original.puzzle).loose && !rulesOf({ style: strictestStyle(copy) }).loose),
  }
  return [
    ...Object.entries(counts).flatMap(([name, count]) =>
      count > 0 ? [message(`crossword-loss-${name}`, { count })] : [],
    ),
    ...clueDifferences(before, after),
    ...pairs.flatMap(([was, is], index) =>
      changes(was.answer?.toUpperCase(), is.answer).map((detail) => inCell(cells[index], detail)),
    ),
    ...CREDITS.flatMap((field) => {
      const was = tidy(before[field])
      // The notes may have gained clues, which is told with those.
      const is = field === 'notes' && after.notes?.startsWith(was) ? was : after[field]
      return changes(was, is).map((detail) =>
        message('place', { place: message(`crossword-credit-${field}`), detail }),
      )
    }),
  ]
}

function cluesOf({ lists }: FileContents): Placed[] {
  return lists.flatMap(({ direction, heading, clues }) =>
    clues.map((clue) => ({ ...clue, direction, heading, number: 0 })),
  )
}

function clueDifferences(before: FileContents, after: FileContents): Message[] {
  const placeOf = ({ cells, direction }: Placed): string =>
    `${directionOf(cells) ?? direction} ${cells.map(cellKey).join()}`
  const waiting = groupBy(cluesOf(after).reverse(), placeOf)
  const hit: Record<'noted' | 'moved' | 'renamed' | 'formatting' | 'enumerations', Placed[]> = {
    noted: [],
    moved: [],
    renamed: [],
    formatting: [],
    enumerations: [],
  }
  const texts: Message[] = []
  const listOf = ({ label, direction, heading }: Placed): string =>
    JSON.stringify([label, direction, heading])
  const stylesOf = ({ spans = [] }: Placed): string =>
    JSON.stringify([...new Set(spans.flatMap(({ styles }) => styles ?? []))].sort())
  for (const was of cluesOf(before)) {
    const is = waiting.get(placeOf(was))?.pop()
    if (!is) {
      hit[directionOf(was.cells) ? 'moved' : 'noted'].push(was)
      continue
    }
    if (listOf(was) !== listOf(is)) hit.renamed.push(was)
    if (stylesOf(was) !== stylesOf(is)) hit.formatting.push(was)
    if (was.enumeration && was.enumeration !== is.enumeration) hit.enumerations.push(was)
    for (const detail of changes(tidy(was.text), tidy(is.text)))
      texts.push(message('place', { place: nameOf(was), detail }))
  }
  const summaries = Object.entries(hit).flatMap(([name, clues]) =>
    clues.length > 0
      ? [message(`crossword-loss-${name}`, { count: clues.length, entries: namesOf(clues) })]
      : [],
  )
  return [...summaries, ...texts]
}

function tidy(text = ''): string {
  return text.replace(/\r\n?/g, '\n').trim().normalize('NFC')
}

/** Each character that another has replaced, or else the stretch that differs. */
function changes(before = '', after = ''): Message[] {
  if (before === after) return []
  const [was, is] = [Array.from(before), Array.from(after)]
  const change = (from: string, to: string): Message =>
    message('crossword-loss-text', { before: visible(from), after: visible(to) })
  if (was.length === is.length) {
    const replaced = new Map(was.flatMap((char, at) => (char === is[at] ? [] : [[char, is[at]] as const])))
    return [...replaced].map(([from, to]) => change(from, to))
  }
  while (was.length > 1 && is.length > 1 && was.at(-1) === is.at(-1)) {
    was.pop()
    is.pop()
  }
  const start = Math.max(
    0,
    was.findIndex((char, at) => char !== is[at]),
  )
  const excerpt = (chars: readonly string[]): string =>
    chars.slice(start, start + LONGEST_EXCERPT).join('') + (chars.length > start + LONGEST_EXCERPT ? '…' : '')
  return [change(excerpt(was), excerpt(is))]
}

function visible(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}]/gu,
    (char) => `U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`,
  )
}
