import { LineBreaker } from 'linebreak'
import { box, INK, largest, stack, type Block, type Face, type Mark } from './drawing'
import { baseline, Label, lineHeight, type TextStyle, type Typesetter } from './text'

/** A line must not end in “3 m” or “before + and −”, nor leave a long paragraph’s last short word alone. */
const BINDING_SPACE =
  /(?<=\d) (?=[\p{L}\p{Sc}%](?!\p{L}))| (?=[×÷+−][ .])|(?<= [×÷+−]) (?=\S{1,3} [×÷+−])|(?<=.{80}) (?=\S{1,8}$)/gu
const SCRIPT_SIZE = 0.75
/** In ems below the baseline. */
const DROP = { subscript: 0.1, superscript: -0.3, underline: 0.1, strike: -0.27 }

/** A stretch of text in one style. */
export interface Run {
  readonly text: string
  readonly face?: Face
  readonly script?: 'subscript' | 'superscript'
  readonly line?: 'underline' | 'strike'
}

/** Part of a run, up to where a line may end or to the run's end. Widths are in ems. */
interface Piece {
  readonly run: Run & { readonly face: Face }
  readonly text: string
  readonly ems: number
  /** Without its trailing spaces. */
  readonly inked: number
  readonly end: 'joined' | 'breakable' | 'forced'
}

export interface ProseStyle extends Pick<TextStyle, 'size' | 'color'> {
  /** How much of a line's spare room lies before it: 0, ½ or 1. */
  readonly align?: number
}

/** A paragraph, measured once and then broken into lines at any size and width. */
export class Prose {
  private readonly words: Piece[][] = [[]]

  constructor(
    private readonly setter: Typesetter,
    source: string | readonly Run[],
    face: Face = 'regular',
  ) {
    const runs = (typeof source === 'string' ? [{ text: source.trim() }] : source).map((run: Run) => ({
      ...run,
      ...setter.printable(run.text, run.face ?? face),
    }))
    const whole = runs.map(({ text }) => text).join('')
    const breaker = new LineBreaker(whole.replace(BINDING_SPACE, '\u00a0'))
    const breaks = new Set(Array.from(breaker, ({ position }) => position))
    let offset = 0
    for (const run of runs) {
      for (let from = 0, to = 1; to <= run.text.length; to++) {
        const ends = breaks.has(offset + to)
        if (!ends && to < run.text.length) continue
        const text = run.text.slice(from, to).replaceAll('\u00a0', ' ')
        const end = text.endsWith('\n') ? 'forced' : ends ? 'breakable' : 'joined'
        this.words[this.words.length - 1].push(this.piece(run, text.replace('\n', ''), end))
        if (ends) this.words.push([])
        from = to
      }
      offset += run.text.length
    }
    this.words.pop()
  }

  /** In ems. */
  get longestWord(): number {
    return largest(this.words, inkedWidth)
  }

  lastLineWidth(width: number, size: number): number {
    return inkedWidth(this.broken(width / size).at(-1) ?? []) * size
  }

  lines(width: number, style: ProseStyle): Block[] {
    return this.broken(width / style.size).map((pieces) => ({
      width,
      height: lineHeight(style.size),
      draw: (x, y) => this.draw(pieces, x, y + baseline(style.size), width, style),
    }))
  }

  block(width: number, style: ProseStyle): Block {
    return stack(this.lines(width, style))
  }

  /** With lines of about equal length, as suits a title. */
  balanced(width: number, style: ProseStyle): Block {
    const count = this.broken(width / style.size).length
    const longestWord = this.longestWord * style.size
    let narrow = width
    while (
      count > 1 &&
      narrow * 0.96 > longestWord &&
      this.broken((narrow * 0.96) / style.size).length === count
    )
      narrow *= 0.96
    const { height, draw } = this.block(narrow, style)
    return { width, height, draw: (x, y) => draw(x + (width - narrow) * (style.align ?? 0), y) }
  }

  private piece(run: Piece['run'], text: string, end: Piece['end']): Piece {
    const measure = (part: string): number =>
      this.setter.width(part, run.face) * (run.script ? SCRIPT_SIZE : 1)
    return { run, text, end, ems: measure(text), inked: measure(text.trimEnd()) }
  }

  private broken(room: number): Piece[][] {
    const lines: Piece[][] = []
    let used = Infinity
    const add = (word: readonly Piece[]): void => {
      if (used + inkedWidth(word) > room) {
        lines.push([])
        used = 0
      }
      for (const piece of word) {
        lines[lines.length - 1].push(piece)
        used += piece.end === 'forced' ? Infinity : piece.ems
      }
    }
    for (const word of this.words) {
      if (inkedWidth(word) <= room) add(word)
      else for (const letter of this.lettersOf(word)) add([letter])
    }
    return lines
  }

  /** A word that is wider than the line may break anywhere. Each letter is drawn alone, as it was measured. */
  private lettersOf(word: readonly Piece[]): Piece[] {
    return word.flatMap(({ run, text, end }) =>
      (text.match(/.\p{M}* */gsu) ?? []).map((letter, index, { length }) =>
        this.piece({ ...run }, letter, index === length - 1 ? end : 'joined'),
      ),
    )
  }

  private draw(pieces: readonly Piece[], left: number, y: number, width: number, style: ProseStyle): Mark[] {
    const { size, align = 0, color = INK.black } = style
    const stretches: { run: Piece['run']; text: string }[] = []
    for (const { run, text } of pieces) {
      const last = stretches.at(-1)
      if (last?.run === run) last.text += text
      else stretches.push({ run, text })
    }
    let x = left + (width - inkedWidth(pieces) * size) * align
    return stretches.flatMap(({ run, text: whole }, index): Mark[] => {
      const text = index === stretches.length - 1 ? whole.trimEnd() : whole
      if (text === '') return []
      const label = new Label(text, run.face, this.setter.width(text, run.face))
      const mark = run.script
        ? label.at(x, y + DROP[run.script] * size, size * SCRIPT_SIZE, 0, color)
        : label.at(x, y, size, 0, color)
      x += mark.width
      if (!run.line) return [mark]
      const line = { x: mark.x, y: y + DROP[run.line] * size, width: mark.width, height: size / 18 }
      return [mark, box(line, { fill: color })]
    })
  }
}

function inkedWidth(pieces: readonly Piece[]): number {
  return pieces.reduce(
    (total, { ems, inked }, index) => total + (index === pieces.length - 1 ? inked : ems),
    0,
  )
}
