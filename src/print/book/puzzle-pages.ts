import {
  group,
  INK,
  rule,
  space,
  stack,
  WEIGHT,
  type Block,
  type Placed,
  type Rectangle,
  type Size,
} from '../drawing'
import type { PrintJob, Plate } from '../plate'
import { Prose } from '../prose'
import { isBound, scaleOf, textArea, type Scale } from '../style'
import { baseline, lineHeight, type Typesetter } from '../text'
import { at, deferred, type Pages } from './pages'

const SLOT_GAP = 20
const QUARTERS = 4

/** How much room a puzzle was given. */
export type Allotment =
  | { readonly type: 'slot'; readonly quarters: number; readonly block: Block }
  | { readonly type: 'pages'; readonly blocks: readonly Block[] }
  | { readonly type: 'overflow' }

/** What puzzles may take of a page. A worksheet keeps its top for the name and the date. */
function puzzleArea({ options }: PrintJob): Rectangle {
  const { width, height } = textArea(options)
  const y = options.worksheet ? scaleOf(options).text[0] * 3.2 : 0
  return { x: 0, y, width, height: height - y }
}

/** The slot of so many quarters of a page that begins at quarter `start`. */
function slotOf(area: Rectangle, quarters: number, start = 0): Rectangle {
  const width = quarters === 1 ? (area.width - SLOT_GAP) / 2 : area.width
  const height = quarters === QUARTERS ? area.height : (area.height - SLOT_GAP) / 2
  return {
    x: (start % 2) * (width + SLOT_GAP),
    y: area.y + (start >> 1) * (height + SLOT_GAP),
    width,
    height,
  }
}

/** Gives a puzzle the room that was asked for, or the least that is enough. */
export function allot(plate: Plate, answerPage: () => number | undefined): Allotment {
  const { job } = plate
  const area = puzzleArea(job)
  const aboveFoot = ({ width, height }: Size, { small }: Scale): Size => ({
    width,
    height: height - (plate.answer ? lineHeight(small) + small * 0.6 : 0),
  })
  const footed = (block: Block, room: Size, { small }: Scale): Block => {
    if (!plate.answer) return block
    const foot = deferred({ width: room.width, height: lineHeight(small) }, () => {
      const text = job.t('print-answer-page', { page: String(answerPage()) })
      const line = plate.setter.line(text, { size: small, face: 'italic', color: INK.dark })
      return group([{ block: line, x: room.width - line.width, y: 0 }])
    })
    return group([at(block), at(foot, room.height - foot.height)])
  }

  for (let quarters = QUARTERS / job.options.perPage; quarters <= QUARTERS; quarters *= 2) {
    const scale = scaleOf(job.options, quarters < QUARTERS)
    const slot = slotOf(area, quarters)
    const block = plate.within(aboveFoot(slot, scale), scale)
    if (block) return { type: 'slot', quarters, block: footed(block, slot, scale) }
  }
  const scale = scaleOf(job.options)
  const blocks = plate.over(aboveFoot(area, scale), scale)
  if (!blocks) return { type: 'overflow' }
  const last = footed(blocks[blocks.length - 1], area, scale)
  return blocks.length === 1
    ? { type: 'slot', quarters: QUARTERS, block: last }
    : { type: 'pages', blocks: blocks.with(-1, last) }
}

/** Puts puzzles on pages, in order. */
export class PuzzlePages {
  private readonly area: Rectangle
  private parts: Placed[] = []
  /** The quarters of the last page that are taken. */
  private used = QUARTERS
  private head = ''

  constructor(private readonly pages: Pages) {
    this.area = puzzleArea(pages.job)
  }

  /** What follows begins a new page, under this running head. */
  begin(head: string): void {
    this.head = head
    this.used = QUARTERS
  }

  /** Gives the page that the puzzle starts on. */
  place(allotment: Allotment): number {
    const { job, setter } = this.pages
    switch (allotment.type) {
      case 'slot':
        return this.put(allotment.block, allotment.quarters)
      case 'overflow': {
        const notice = new Prose(setter, job.t('print-placeholder'), 'italic')
        return this.put(notice.block(this.area.width, { size: scaleOf(job.options).text[0] }), QUARTERS)
      }
      case 'pages':
        // A solver should not have to turn the leaf between the clues and the grid.
        if (isBound(job.options) && allotment.blocks.length === 2 && this.pages.next % 2 === 1)
          this.addNotes()
        return allotment.blocks.map((block) => this.put(block, QUARTERS))[0]
    }
  }

  private put(block: Block, quarters: number): number {
    const { job, setter } = this.pages
    let start = Math.ceil(this.used / quarters) * quarters
    if (start >= QUARTERS) {
      start = 0
      this.parts = job.options.worksheet ? [at(nameAndDate(job, setter, this.area.width))] : []
      this.pages.add({ parts: this.parts, head: this.head })
    }
    const { x, y } = slotOf(this.area, quarters, start)
    this.parts.push({ block, x, y })
    this.used = start + quarters
    return this.pages.next - 1
  }

  private addNotes(): void {
    const { job, setter } = this.pages
    const { title, text } = scaleOf(job.options)
    const heading = setter.line(job.t('print-notes'), { size: title, face: 'display' })
    const line = stack([space(text[0] * 2.2), rule(this.area.width, WEIGHT.hair, INK.middle)])
    const count = Math.floor((this.area.height - heading.height) / line.height)
    this.put(stack([heading, ...Array.from({ length: count }, () => line)]), QUARTERS)
  }
}

function nameAndDate({ t, options }: PrintJob, setter: Typesetter, width: number): Block {
  const [size] = scaleOf(options).text
  const blank = (key: string, from: number, to: number): Placed[] => {
    const label = setter.line(t(key), { size })
    const x = from * width + label.width + size / 2
    return [
      { block: label, x: from * width, y: 0 },
      { block: rule(to * width - x, WEIGHT.hair), x, y: baseline(size) + 1 },
    ]
  }
  return group([...blank('print-name', 0, 0.6), ...blank('print-date', 0.64, 1)])
}
