// Finds where a puzzle's text and figure go. It tries each size of type, number of columns and width of figure,
// and keeps the best that fits. So what comes out always lies within the room, or nothing comes out.
import type { Work } from '@/core/work'
import { columnsOf, pourLevel, type Item } from './columns'
import type { Content, Fitted, Press } from './contract'
import { centred, fits, group, largest, type Block, type Placed, type Rectangle, type Size } from './drawing'
import { Passages } from './passages'

/** Between columns, and between text and a figure, in ems. */
const COLUMN_GAP = 1.4
const FIGURE_GAP = 1.5
const MOST_COLUMNS = 5
const OPTICAL_MIDDLE = 0.3
/** A figure that follows its text is read more easily below it than beside it. */
const BESIDE_HANDICAP = 0.9

interface Arrangement {
  readonly parts: readonly Placed[]
  readonly comfort: number
}

export class Arranger {
  static *of(content: Content, press: Press): Work<Arranger> {
    const lead = yield* Passages.measure(press.setter, content.lead)
    return new Arranger(content, press, lead, yield* Passages.measure(press.setter, content.body))
  }

  private constructor(
    private readonly content: Content,
    private readonly press: Press,
    private readonly lead: Passages,
    private readonly body: Passages,
  ) {}

  /** All of it within one room, as short as it comes. With `sink`, what follows the lead moves towards the middle. */
  within(room: Size, sink: boolean): Block | undefined {
    const sizes = this.press.scale.text
    let best: { block: Block; score: number } | undefined
    for (const size of sizes) {
      const legibility = (size / sizes[0]) * (size / sizes[0])
      if (best && best.score >= legibility) break
      const lead = this.lead.block(room.width, size)
      const top = lead.height > 0 ? lead.height + size : 0
      const area = { x: 0, y: top, width: room.width, height: room.height - top }
      for (const { parts, comfort } of this.arrangements(area, size)) {
        const score = comfort * legibility
        if (best && score <= best.score) continue
        const rest = group(parts, { width: room.width })
        const y = sink ? (room.height - rest.height) * OPTICAL_MIDDLE : 0
        best = {
          block: group([
            { block: lead, x: 0, y: 0 },
            { block: rest, x: 0, y },
          ]),
          score,
        }
      }
    }
    return best?.block
  }

  /** Over as few pages as it can, one block to a page. The first page has less room, for the heading. */
  over(first: Size, later: Size): Block[] | undefined {
    let best: Block[] | undefined
    for (const size of this.press.scale.text) {
      const tried = this.columnCounts(first.width, size).map((count) => this.paged(first, later, size, count))
      const pages = tried.reduce((fewest, next) =>
        next && next.length < (fewest?.length ?? Infinity) ? next : fewest,
      )
      // Smaller type is worth it to get down to one spread, but not to save one page of many.
      if (pages && (!best || pages.length <= 2)) best = pages
      if (best && best.length <= 2) break
    }
    return best
  }

  private *arrangements(area: Rectangle, size: number): Generator<Arrangement> {
    const { figure, first, body } = this.content
    const gap = FIGURE_GAP * size
    const across = (fitted: Fitted, y: number): Placed => ({ block: centred(fitted, area.width), x: 0, y })
    if (body.length === 0) {
      const fitted = figure.fit(area)
      if (fitted) yield { parts: [across(fitted, area.y)], comfort: fitted.comfort }
      return
    }
    for (const count of this.columnCounts(area.width, size)) {
      const columns = columnsOf(area, count, COLUMN_GAP * size)
      const items = this.body.set(columns[0].width, size)
      const whole = pourLevel(items, columns)
      if (whole.rest.length > 0) continue

      const bottom = largest(whole.parts, ({ y, block }) => y + block.height)
      const fitted = figure.fit({ width: area.width, height: area.y + area.height - bottom - gap })
      if (fitted) {
        const text = whole.parts.map((part) => ({ ...part, y: part.y + fitted.height + gap }))
        const parts =
          first === 'figure'
            ? [across(fitted, area.y), ...text]
            : [...whole.parts, across(fitted, bottom + gap)]
        yield { parts, comfort: fitted.comfort }
      }
      for (let free = 1; free < count; free++) {
        const beside = this.beside(items, columns, free, area, gap)
        if (beside) yield beside
      }
    }
  }

  /** The figure at the top right. The text has the `free` columns on its left, and if need be the room under it. */
  private beside(
    items: readonly Item[],
    columns: readonly Rectangle[],
    free: number,
    area: Rectangle,
    gap: number,
  ): Arrangement | undefined {
    const width = area.width - columns[free].x
    const fitted = this.content.figure.fit({ width, height: area.height })
    if (!fitted) return undefined
    const under = columns.slice(free).map((column) => below(column, fitted.height + gap))
    const left = pourLevel(items, columns.slice(0, free))
    const goesOn = left.rest.length > 0 && this.content.first === 'figure'
    const { parts, rest } = goesOn ? pourLevel(items, [...columns.slice(0, free), ...under]) : left
    if (rest.length > 0) return undefined
    const figure = { block: fitted, x: area.width - fitted.width, y: area.y }
    return {
      parts: [figure, ...parts],
      comfort: fitted.comfort * (this.content.first === 'body' ? BESIDE_HANDICAP : 1),
    }
  }

  private columnCounts(width: number, size: number): number[] {
    const [least, most] = this.content.measure
    const ems = (count: number): number => (width / size + COLUMN_GAP) / count - COLUMN_GAP
    const counts = Array.from({ length: MOST_COLUMNS }, (_, index) => index + 1)
    const wideEnough = counts.filter((count) => count === 1 || ems(count) >= least)
    const suitable = wideEnough.filter((count) => ems(count) <= most)
    return suitable.length > 0 ? suitable : wideEnough.slice(-1)
  }

  private paged(first: Size, later: Size, size: number, count: number): Block[] | undefined {
    const run = new PageRun(first, later, FIGURE_GAP * size)

    const text = (passages: Passages, across: number): boolean => {
      const [{ width }] = columnsOf(run.room(), across, COLUMN_GAP * size)
      return run.flow(passages.set(width, size), across, COLUMN_GAP * size)
    }
    const figure = (): boolean => {
      const { figure: whole, first: leading } = this.content
      const here = whole.fit(run.room())
      const alone = whole.fit(later)
      const staysHere = leading === 'figure' || (here?.comfort ?? 0) >= 0.9 * (alone?.comfort ?? 0)
      const fitted = (staysHere ? here : undefined) ?? alone
      const squeezedHere = leading === 'figure' && !here ? whole.squeeze(run.room()) : undefined
      const pieces = squeezedHere ?? (fitted ? [fitted] : whole.squeeze(later))
      for (const piece of pieces ?? []) run.add(piece)
      return pieces !== undefined
    }
    const body = (): boolean => text(this.body, count)
    const steps = this.content.first === 'figure' ? [figure, body] : [body, figure]
    return text(this.lead, 1) && steps.every((step) => step()) ? run.blocks() : undefined
  }
}

function below(area: Rectangle, depth: number): Rectangle {
  return { ...area, y: area.y + depth, height: area.height - depth }
}

/** Pages that are filled from the top down. */
export class PageRun {
  private readonly pages: Placed[][] = [[]]
  private used = 0

  constructor(
    private readonly first: Size,
    private readonly later: Size,
    private readonly gap: number,
  ) {}

  /** What is left of the last page. */
  room(): Rectangle {
    return below({ ...(this.pages.length === 1 ? this.first : this.later), x: 0, y: 0 }, this.used)
  }

  /** The block must fit an empty page. */
  add(block: Block): void {
    if (!fits(block, this.room())) this.turn()
    this.place([{ block: centred(block, this.first.width), x: 0, y: this.used }])
  }

  /** False if an item is taller than a page. */
  flow(items: readonly Item[], columns: number, gap: number): boolean {
    for (let left = items; left.length > 0;) {
      const isFresh = this.used === 0 && this.pages.length > 1
      const { parts, rest } = pourLevel(left, columnsOf(this.room(), columns, gap))
      if (parts.length === 0 && isFresh) return false
      this.place(parts)
      if (rest.length > 0) this.turn()
      left = rest
    }
    return true
  }

  blocks(): Block[] {
    return this.pages.map((parts) => group(parts, { width: this.first.width }))
  }

  private place(parts: readonly Placed[]): void {
    this.pages[this.pages.length - 1].push(...parts)
    this.used = largest(parts, ({ y, block }) => y + block.height + this.gap, this.used)
  }

  private turn(): void {
    this.pages.push([])
    this.used = 0
  }
}
