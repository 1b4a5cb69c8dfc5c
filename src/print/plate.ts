import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import type { Translate } from '@/core/messages/translator'
import { finish, type Work } from '@/core/work'
import type { ShownPuzzle } from '@/publish/edition'
import { Arranger } from './arrange'
import type { Answer, Content } from './contract'
import { box, group, INK, rule, space, stack, WEIGHT, type Block, type Size } from './drawing'
import { CAP_HEIGHT, type Fonts } from './fonts'
import { printOf } from './kind-prints'
import type { PrintOptions } from './options'
import { Prose } from './prose'
import { scaleOf, type Scale } from './style'
import { baseline, Typesetter } from './text'

const BADGE_TYPE = 0.74
const SEPARATOR = '\u00a0 ·  '
/** A title is set smaller if that saves a line. */
const TITLE_SHRINKAGE = [1, 0.85, 0.75]

/** What every part of one print job shares. */
export interface PrintJob {
  readonly options: PrintOptions
  /** Each puzzle and each page says so. */
  readonly isDraft: boolean
  readonly fonts: Fonts
  /** In the book's language. */
  readonly t: Translate
}

/** One dot of four for the easiest level, and all four for the hardest. */
export function levelDots(level: Difficulty, side: number): Block {
  const pitch = side * 1.4
  const outline = { color: INK.black, weight: side / 10 }
  return {
    width: pitch * (DIFFICULTIES.length - 1) + side,
    height: side,
    draw: (x, y) =>
      DIFFICULTIES.map((_, index) => {
        const paint = index <= DIFFICULTIES.indexOf(level) ? { fill: INK.black } : { outline }
        return box({ x: x + index * pitch, y, width: side, height: side }, { ...paint, radius: side / 2 })
      }),
  }
}

interface Setting {
  readonly content: Content
  readonly arranger: Arranger
}

/** One puzzle, under its heading. */
export class Plate {
  readonly setter: Typesetter
  readonly level: Difficulty | undefined
  readonly answer: Answer | undefined
  private readonly settings = new Map<Scale, Setting>()

  constructor(
    readonly entry: ShownPuzzle,
    /** Its place in the book, from 1. */
    readonly number: number,
    readonly job: PrintJob,
  ) {
    const { puzzle, solution } = entry
    this.level = entry.level
    this.setter = new Typesetter(job.fonts)
    const press = { t: job.t, setter: this.setter, scale: scaleOf(job.options) }
    const isWanted = job.options.answers && solution !== undefined
    this.answer = isWanted ? printOf(puzzle).answer(puzzle, solution, press) : undefined
  }

  /** Measures its text, with pauses. Otherwise that is done at once, when it is first needed. */
  *measure(): Work<void> {
    yield* this.setAt(scaleOf(this.job.options))
  }

  get ownTitle(): string | undefined {
    return (
      this.entry.title?.trim() || this.setting(scaleOf(this.job.options)).content.title?.trim() || undefined
    )
  }

  get title(): string {
    const { subject } = this.setting(scaleOf(this.job.options)).content
    return this.ownTitle ?? subject ?? this.kindName
  }

  /** A heading, with a draft's mark in front. */
  marked(text: string): string {
    return this.job.isDraft ? this.job.t('print-draft-heading', { text }) : text
  }

  private get kindName(): string {
    return this.job.t(`${this.entry.puzzle.kind}-name`)
  }

  /** As short as it comes, unless it should `fill` the room: a figure that leads then sinks towards the middle. */
  within(room: Size, scale: Scale, fill = true): Block | undefined {
    const heading = this.heading(room.width, scale)
    const { arranger, content } = this.setting(scale)
    const rest = { width: room.width, height: room.height - heading.height }
    const body = arranger.within(rest, fill && content.first === 'figure')
    return body && stack([heading, body])
  }

  /** One block to a page. */
  over(page: Size, scale: Scale): Block[] | undefined {
    const heading = this.heading(page.width, scale)
    const text = this.job.t('print-continued', { number: String(this.number) })
    const again = stack([
      new Prose(this.setter, text, 'italic').block(page.width, { size: scale.small, color: INK.dark }),
      space(scale.small * 0.4),
      rule(page.width, WEIGHT.thin),
      space(scale.small * 1.5),
    ])
    if (heading.height > page.height) return undefined
    const under = ({ height }: Block): Size => ({ width: page.width, height: page.height - height })
    return this.setting(scale)
      .arranger.over(under(heading), under(again))
      ?.map((body, index) => stack([index === 0 ? heading : again, body]))
  }

  /** Its number and title over a rule, and what is known of it beneath. */
  heading(width: number, scale: Scale): Block {
    const { setter, level } = this
    const dots = level && levelDots(level, scale.title * 0.3)
    const title = new Prose(setter, this.marked(this.title), 'display')
    const candidates = TITLE_SHRINKAGE.map((share) => {
      const size = Math.max(scale.title * share, scale.text[0])
      const number = this.badge(size)
      const left = number.width + size * 0.45
      const lines = title.lines(width - left - (dots ? dots.width + size * 0.4 : 0), { size })
      return { size, number, left, lines }
    })
    const { size, number, left, lines } = candidates.reduce((best, next) =>
      next.lines.length < best.lines.length ? next : best,
    )
    const middle = baseline(size) - (CAP_HEIGHT * size) / 2
    const top = group([
      { block: number, x: 0, y: middle - number.height / 2 },
      { block: stack(lines), x: left, y: 0 },
      ...(dots ? [{ block: dots, x: width - dots.width, y: middle - dots.height / 2 }] : []),
    ])
    const facts = new Prose(setter, this.facts(scale).join(SEPARATOR))
    return stack([
      top,
      space(scale.small * 0.45),
      rule(width, WEIGHT.thin),
      space(scale.small * 0.35),
      facts.block(width, { size: scale.small, color: INK.dark }),
      space(scale.text[0] * 0.9),
    ])
  }

  /** Its number, white on black, to go beside type of this size. */
  badge(size: number): Block {
    const label = this.setter.label(String(this.number), 'bold')
    const height = size * 1.1
    const width = Math.max(height, (label.ems * BADGE_TYPE + 0.45) * size)
    return {
      width,
      height,
      draw: (x, y) => [
        box({ x, y, width, height }, { fill: INK.black, radius: size * 0.14 }),
        label.beside(x + width / 2, y + height / 2, size * BADGE_TYPE, 0.5, INK.paper),
      ],
    }
  }

  private facts(scale: Scale): string[] {
    const { t } = this.job
    const { oneSolution, noGuessing } = this.entry.claims
    const unbroken = (key: string): string => t(key).replaceAll(' ', '\u00a0')
    return [
      ...(this.title === this.kindName ? [] : [this.kindName]),
      ...(this.level ? [t(`difficulty-${this.level}`)] : []),
      ...(oneSolution ? [unbroken('print-one-solution')] : []),
      ...(noGuessing ? [unbroken('print-no-guessing')] : []),
      ...(this.setting(scale).content.credits ?? []),
    ]
  }

  private setting(scale: Scale): Setting {
    return finish(this.setAt(scale))
  }

  private *setAt(scale: Scale): Work<Setting> {
    const known = this.settings.get(scale)
    if (known) return known
    const { t, options } = this.job
    const { puzzle } = this.entry
    const press = { t, setter: this.setter, scale }
    const own = printOf(puzzle).content(puzzle, press)
    // A worksheet has no rules page.
    const task = options.worksheet ? [{ type: 'aside', text: t(`${puzzle.kind}-summary`) } as const] : []
    const content = { ...own, lead: [...task, ...own.lead] }
    const setting = { content, arranger: yield* Arranger.of(content, press) }
    this.settings.set(scale, setting)
    return setting
  }
}
