import type { Work } from '@/core/work'
import { PageRun } from '../arrange'
import type { Item } from '../columns'
import type { Passage } from '../contract'
import { group, INK, space, stack } from '../drawing'
import { printOf } from '../kind-prints'
import { Passages } from '../passages'
import type { Plate } from '../plate'
import { spansOf } from '../preflight'
import { Prose } from '../prose'
import { scaleOf } from '../style'
import { baseline, lineHeight } from '../text'
import { kindsIn } from './display-pages'
import { at, deferred, type Pages } from './pages'

/** In ems. */
const LEADER_PITCH = 0.5
const PAGE_NUMBER_ROOM = 4
const LONGEST_LINE = 38

export interface ContentsLine {
  readonly text: string
  /** For a puzzle, or for several of a kind. Without it the line is a part of the book. */
  readonly plates?: readonly Plate[]
  readonly page: () => number | undefined
}

/** A titled puzzle has its own line. Untitled ones of a kind that follow each other share one. */
export function contentsOf(
  plates: readonly Plate[],
  pageOf: (plate: Plate) => number | undefined,
): ContentsLine[] {
  const runs: Plate[][] = []
  for (const plate of plates) {
    const run = runs.at(-1)
    const joins =
      run && !plate.ownTitle && !run[0].ownTitle && run[0].entry.puzzle.kind === plate.entry.puzzle.kind
    if (joins) run.push(plate)
    else runs.push([plate])
  }
  return runs.map((run) => ({
    text: run.length > 1 ? run[0].job.t(`${run[0].entry.puzzle.kind}-print-plural`) : run[0].title,
    plates: run,
    page: () => pageOf(run[0]),
  }))
}

export function addContents(pages: Pages, lines: readonly ContentsLine[]): void {
  const [size] = scaleOf(pages.job.options).text
  const numbersOf = ({ plates = [] }: ContentsLine): string => spansOf(plates.map(({ number }) => number))
  const indent = lines.reduce((most, line) => Math.max(most, pages.setter.label(numbersOf(line)).ems), 0) + 1
  const items = lines.flatMap((line): Item[] => {
    // A character that a title lacks is reported with its puzzle.
    const setter = line.plates?.[0].setter ?? pages.setter
    const face = line.plates ? 'regular' : 'display'
    const own = line.plates ? size : size * 1.2
    const x = line.plates ? indent * size : 0
    const prose = new Prose(setter, line.text, face)
    const measure = pages.area.width - x - PAGE_NUMBER_ROOM * own
    const rows = prose.lines(measure, { size: own })
    const number = setter.line(numbersOf(line), { size, color: INK.dark })
    const from = x + prose.lastLineWidth(measure, own)
    const leader = deferred({ width: pages.area.width, height: lineHeight(own) }, () => {
      const folio = setter.line(String(line.page() ?? ''), {
        size: own,
        face: line.plates ? 'regular' : 'bold',
      })
      const dot = setter.label('.')
      const first = Math.ceil(from / (LEADER_PITCH * size)) + 1
      const count = Math.floor((pages.area.width - folio.width) / (LEADER_PITCH * size)) - first - 1
      const tracking = LEADER_PITCH - dot.ems
      const dots = setter.line('.'.repeat(Math.max(0, count)), { size, color: INK.middle, tracking })
      return group([
        { block: dots, x: first * LEADER_PITCH * size, y: baseline(own) - baseline(size) },
        { block: folio, x: pages.area.width - folio.width, y: 0 },
      ])
    })
    return rows.map((row, index) => ({
      block: group([
        ...(index === 0 ? [at(number)] : []),
        { block: row, x, y: 0 },
        ...(index === rows.length - 1 ? [at(leader)] : []),
      ]),
      gap: index > 0 ? 0 : size * (line.plates ? 0.35 : 1.2),
    }))
  })
  addChapter(pages, pages.job.t('print-contents'), items)
}

export function* addRules(pages: Pages, plates: readonly Plate[]): Work<void> {
  const { t, options } = pages.job
  const [size] = scaleOf(options).text
  const width = Math.min(pages.area.width, LONGEST_LINE * size)
  function* topic(title: string, paragraphs: readonly string[]): Work<Item[]> {
    if (paragraphs.length === 0) return []
    const passages = paragraphs.map((text): Passage => ({ type: 'text', text }))
    const [first, ...rest] = (yield* Passages.measure(pages.setter, passages)).set(width, size)
    const heading = new Prose(pages.setter, title, 'display').block(width, { size: size * 1.35 })
    return [{ block: stack([heading, space(size * 0.35), first.block]), gap: size * 1.7 }, ...rest]
  }
  const claims = plates.map((plate) => plate.entry.claims)
  const marks = [
    ...(plates.some(({ level }) => level) ? [t('print-rules-levels')] : []),
    ...(claims.some(({ oneSolution }) => oneSolution) ? [t('print-rules-one-solution')] : []),
    ...(claims.some(({ noGuessing }) => noGuessing) ? [t('print-rules-no-guessing')] : []),
  ]
  const byKind: Item[] = []
  for (const kind of kindsIn(plates)) {
    const puzzles = plates.map(({ entry }) => entry.puzzle).filter((puzzle) => puzzle.kind === kind)
    byKind.push(...(yield* topic(t(`${kind}-print-plural`), printOf(puzzles[0]).rules(puzzles, t))))
  }
  addChapter(pages, t('print-rules'), [...byKind, ...(yield* topic(t('print-rules-marks'), marks))])
}

function addChapter(pages: Pages, title: string, items: readonly Item[]): void {
  const run = new PageRun(pages.area, pages.area, 0)
  run.add(pages.heading(title))
  run.flow(items, 1, 0)
  for (const [index, block] of run.blocks().entries()) {
    pages.add(
      index === 0 ? { parts: [at(block)], head: '', bookmark: title } : { parts: [at(block)], head: title },
    )
  }
}
