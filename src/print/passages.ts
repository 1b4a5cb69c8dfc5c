import type { Work } from '@/core/work'
import type { Item } from './columns'
import type { Passage } from './contract'
import { group, INK, largest, rule, space, stack, WEIGHT, type Block } from './drawing'
import { Prose } from './prose'
import { baseline, lineHeight, type Label, type Typesetter } from './text'

const FACES = {
  heading: 'bold',
  text: 'regular',
  aside: 'italic',
  question: 'bold',
  clue: 'regular',
} as const
/** The space above each, in ems. */
const GAPS = { heading: 1.1, text: 0.5, aside: 0.5, question: 0.7, clue: 0.24 }
/** A longer paragraph may go on in the next column. */
const LINES_KEPT_TOGETHER = 5
/** In ems. A wider label runs in with its clue. */
const WIDEST_LABEL = 2.2
const LABEL_GAP = 0.55

interface Paragraph {
  readonly type: Passage['type']
  readonly prose: Prose
  readonly label?: Label
}

function paragraphOf(setter: Typesetter, passage: Passage): Paragraph {
  const { type, text } = passage
  if (type !== 'clue') return { type, prose: new Prose(setter, text, FACES[type]) }
  const label = setter.label(passage.label, 'bold')
  if (label.ems <= WIDEST_LABEL) return { type, prose: new Prose(setter, text), label }
  const runs = typeof text === 'string' ? [{ text }] : text
  return { type, prose: new Prose(setter, [{ text: `${label.text} `, face: 'bold' }, ...runs]) }
}

/** Passages that are measured once, to be set at any size and width. */
export class Passages {
  private readonly indent: number

  /** Shaping the words that are new to a font is the slow part of a layout. */
  static *measure(setter: Typesetter, passages: readonly Passage[]): Work<Passages> {
    const paragraphs: Paragraph[] = []
    for (const passage of passages) {
      paragraphs.push(paragraphOf(setter, passage))
      yield 0
    }
    return new Passages(paragraphs)
  }

  private constructor(private readonly paragraphs: readonly Paragraph[]) {
    const widest = largest(this.paragraphs, ({ label }) => label?.ems ?? 0)
    this.indent = widest > 0 ? widest + LABEL_GAP : 0
  }

  set(width: number, size: number): Item[] {
    const items: Item[] = []
    let heading: Item | undefined
    for (const { type, prose, label } of this.paragraphs) {
      const lines = type === 'clue' ? this.clue(prose, label, width, size) : prose.lines(width, { size })
      // Long lines need more space between clues for the eye to find the next.
      const gap = (GAPS[type] + (type === 'clue' && width > 18 * size ? 0.14 : 0)) * size
      if (type === 'heading') {
        const underline = [space(size * 0.1), rule(width, WEIGHT.hair, INK.dark), space(size * 0.35)]
        heading = { block: stack([...lines, ...underline]), gap }
        continue
      }
      const kept = lines.length > LINES_KEPT_TOGETHER ? 2 : lines.length
      const first = stack(lines.slice(0, kept))
      items.push(heading ? { block: stack([heading.block, first]), gap: heading.gap } : { block: first, gap })
      for (const block of lines.slice(kept)) items.push({ block, gap: 0 })
      heading = undefined
    }
    return items
  }

  /** In one column, however long. */
  block(width: number, size: number): Block {
    return stack(this.set(width, size).flatMap(({ block, gap }, index) => [space(index && gap), block]))
  }

  private clue(prose: Prose, label: Label | undefined, width: number, size: number): Block[] {
    const indent = this.indent * size
    const [first = space(lineHeight(size)), ...rest] = prose.lines(width - indent, { size })
    const labelled: Block = {
      width,
      height: first.height,
      draw: (x, y) => [
        ...(label?.text ? [label.at(x + indent - LABEL_GAP * size, y + baseline(size), size, 1)] : []),
        ...first.draw(x + indent, y),
      ],
    }
    return [labelled, ...rest.map((block) => group([{ block, x: indent, y: 0 }]))]
  }
}
