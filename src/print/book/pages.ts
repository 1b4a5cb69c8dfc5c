import {
  group,
  INK,
  rule,
  space,
  stack,
  WEIGHT,
  type Block,
  type Drawing,
  type Placed,
  type Size,
} from '../drawing'
import type { PrintJob } from '../plate'
import { Prose } from '../prose'
import { isBound, PAPERS, SAFE_EDGE, scaleOf, textArea } from '../style'
import type { Typesetter } from '../text'

const HEAD_TRACKING = 0.09
/** How far the running head and the page number stand in from the safe edge. */
const FURNITURE_INSET = 3

export interface Page {
  /** From the corner of the text area. */
  readonly parts: readonly Placed[]
  /** The running head. A page without one has no number either. An empty one leaves only the number. */
  readonly head?: string
  /** Names it in the PDF's outline. */
  readonly bookmark?: string
}

export function at(block: Block, y = 0): Placed {
  return { block, x: 0, y }
}

/** Of a known size, but made when it is drawn, by which time every page has its number. */
export function deferred(size: Size, make: () => Block): Block {
  return { width: size.width, height: size.height, draw: (x, y) => make().draw(x, y) }
}

/** The pages of a book, in order, and what is printed in their margins. */
export class Pages {
  readonly list: Page[] = []
  readonly area: Size
  private readonly heads = new Map<number, Block | undefined>()

  constructor(
    readonly job: PrintJob,
    /** For the book's own words, as against a puzzle's. */
    readonly setter: Typesetter,
    private readonly title: string,
  ) {
    const { width, height } = textArea(job.options)
    this.area = { width, height }
  }

  /** The number that the next page will have. */
  get next(): number {
    return this.list.length + 1
  }

  add(page: Page): void {
    // Measured now, so that the preflight hears of any character that the fonts lack.
    if (page.head) this.heads.set(this.next, this.runningHead(page.head, this.next % 2 === 0))
    this.list.push(page)
  }

  /** In a bound book, adds a blank page unless the next is on the right. */
  turnToRight(): void {
    if (isBound(this.job.options) && this.next % 2 === 0) this.add({ parts: [] })
  }

  /** The heading of a part of the book. */
  heading(text: string): Block {
    const { title, text: sizes } = scaleOf(this.job.options)
    const { width } = this.area
    const words = new Prose(this.setter, text, 'display').block(width, { size: title * 1.45 })
    return stack([words, space(sizes[0] * 0.3), rule(width, WEIGHT.thin), space(sizes[0] * 1.6)])
  }

  draw(number: number): Drawing {
    const { options } = this.job
    const { width, height } = PAPERS[options.paper]
    const { x, y } = textArea(options, number)
    const { parts, head } = this.list[number - 1]
    const furniture = head === undefined ? [] : this.furniture(number).draw(x, 0)
    return { width, height, marks: [...group(parts).draw(x, y), ...furniture] }
  }

  /** The book's title heads the left page, unless it is too long, and the section heads the right. */
  private runningHead(section: string, isLeft: boolean): Block | undefined {
    const style = { size: scaleOf(this.job.options).small, color: INK.dark, tracking: HEAD_TRACKING }
    return (isLeft ? [this.title, section] : [section])
      .map((text) => this.setter.line(text.toUpperCase(), style))
      .find(({ width }) => width > 0 && width <= this.area.width)
  }

  private furniture(number: number): Block {
    const { options, isDraft, t } = this.job
    const { small } = scaleOf(options)
    const share = isBound(options) ? number % 2 : 0.5
    const head = this.heads.get(number)
    const folio = this.setter.line(
      isDraft ? t('print-draft-heading', { text: String(number) }) : String(number),
      { size: small + 1, face: 'bold' },
    )
    const placed = (block: Block, y: number): Placed => ({
      block,
      x: (this.area.width - block.width) * share,
      y,
    })
    const bottom = PAPERS[options.paper].height - SAFE_EDGE - FURNITURE_INSET
    return group([
      ...(head ? [placed(head, SAFE_EDGE + FURNITURE_INSET)] : []),
      placed(folio, bottom - folio.height),
    ])
  }
}
