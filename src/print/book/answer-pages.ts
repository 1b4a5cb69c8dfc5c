import { answerOver, answerWithin } from '../answer'
import type { Answer } from '../contract'
import { group, INK, space, stack, type Block, type Placed, type Size } from '../drawing'
import type { Plate } from '../plate'
import { scaleOf, textArea } from '../style'
import { lineHeight } from '../text'
import { at, type Pages } from './pages'

const GAP = 18
/** What an answer takes at the least, in points and in columns. */
const LEAST_WIDTH = 145
const LEAST_SPAN = 2

/** An answer's blocks under their captions, each so many columns wide. Only an answer of several pages has several. */
interface Key {
  readonly span: number
  readonly blocks: readonly Block[]
}

interface Grid {
  readonly columns: number
  readonly pitch: number
}

function gridOf({ options }: Plate['job']): Grid {
  const width = textArea(options).width + GAP
  const columns = LEAST_SPAN * Math.max(1, Math.floor(width / (LEAST_WIDTH * scaleOf(options).cells + GAP)))
  return { columns, pitch: width / columns }
}

/** An answer in as few columns as will hold it. Undefined if a page is too small. */
export function keyOf(plate: Plate, answer: Answer, puzzlePage: number): Key | undefined {
  const { setter, job } = plate
  const { small } = scaleOf(job.options)
  const size = small * 1.35
  const { columns, pitch } = gridOf(job)
  const room = (span: number): Size => ({
    width: span * pitch - GAP,
    height: textArea(job.options).height - lineHeight(size) - small / 2,
  })
  const number = plate.badge(size)
  const reference = setter.line(job.t('print-puzzle-page', { page: String(puzzlePage) }), {
    size: small,
    face: 'italic',
    color: INK.dark,
  })
  const caption = group([
    at(number),
    { block: reference, x: number.width + small * 0.7, y: (number.height - reference.height) / 2 },
  ])
  const captioned = (block: Block): Block => stack([caption, space(small / 2), block])

  for (let span = LEAST_SPAN; span <= columns; span++) {
    const block = caption.width <= room(span).width && answerWithin(plate, answer, room(span))
    if (block) return { span, blocks: [captioned(block)] }
  }
  const blocks = answerOver(plate, answer, room(columns))
  return blocks && { span: columns, blocks: blocks.map(captioned) }
}

/** Sets the answers in rows at the back of the book. */
export class AnswerPages {
  private readonly grid: Grid
  private parts: Placed[]
  private column = 0
  private top: number
  private bottom: number

  constructor(private readonly pages: Pages) {
    const title = pages.job.t('print-answers')
    const heading = pages.heading(title)
    this.grid = gridOf(pages.job)
    this.parts = [at(heading)]
    this.top = this.bottom = heading.height
    pages.add({ parts: this.parts, head: '', bookmark: title })
  }

  /** Gives the page that the answer starts on. */
  place({ span, blocks }: Key): number {
    return blocks.map((block) => this.put(block, span))[0]
  }

  private put(block: Block, span: number): number {
    if (this.column + span > this.grid.columns) {
      this.column = 0
      this.top = this.bottom + GAP
    }
    if (this.top + block.height > this.pages.area.height) {
      this.parts = []
      this.column = this.top = this.bottom = 0
      this.pages.add({ parts: this.parts, head: this.pages.job.t('print-answers') })
    }
    this.parts.push({ block, x: this.column * this.grid.pitch, y: this.top })
    this.column += span
    this.bottom = Math.max(this.bottom, this.top + block.height)
    return this.pages.next - 1
  }
}
