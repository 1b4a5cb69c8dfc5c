import { INK, type Block, type Face, type Mark, type TextMark } from './drawing'
import { CAP_HEIGHT, type Fonts } from './fonts'

export const SUBSTITUTE = '□'
const LEADING = 1.24
const EXCERPT_REACH = 20

export interface TextStyle {
  readonly size: number
  readonly face?: Face
  readonly color?: string
  /** In ems. */
  readonly tracking?: number
}

/** Text that the face can draw, with its width in ems. */
export class Label {
  constructor(
    readonly text: string,
    readonly face: Face,
    readonly ems: number,
  ) {}

  /** `y` is its baseline. `align` is how much of it lies before `x`: 0, ½ or 1. */
  at(x: number, y: number, size: number, align = 0, color: string = INK.black): TextMark {
    const width = this.ems * size
    return { type: 'text', x: x - align * width, y, text: this.text, face: this.face, size, width, color }
  }

  /** With its capitals centred on `y`. */
  beside(x: number, y: number, size: number, align: number, color?: string): TextMark {
    return this.at(x, y + (CAP_HEIGHT * size) / 2, size, align, color)
  }
}

export function lineHeight(size: number): number {
  return size * LEADING
}

/** From the top of a line. */
export function baseline(size: number): number {
  return (lineHeight(size) + CAP_HEIGHT * size) / 2
}

/** Turns a quarter turn about the origin, to read upwards, and then moves to (x, y). */
export function turned(mark: Mark, x: number, y: number): Mark {
  if (mark.type === 'text') return { ...mark, x: x + mark.y, y: y - mark.x, turned: true }
  return { ...mark, x: x + mark.y, y: y - mark.x - mark.width, width: mark.height, height: mark.width }
}

/** All text is measured here, and so this is where the characters that the fonts lack are noticed. */
export class Typesetter {
  /** Each missing character, with the words around its first use. */
  readonly missing = new Map<string, string>()

  constructor(private readonly fonts: Fonts) {}

  /** The text as it will be drawn, in the face that was asked for or one with more characters. */
  printable(source: string, wanted: Face): { text: string; face: Face } {
    if (/^[ -~]*$/.test(source)) return { text: source, face: wanted }
    const characters = Array.from(
      source
        .normalize('NFC')
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
        .replace(/[^\S\n\u00a0\u202f\ufeff]/g, ' ')
        .replace(/(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, ''),
    )
    const lacks = (face: Face, character: string): boolean =>
      character !== '\n' && !this.fonts[face].has(character)
    const fallback = wanted === 'display' ? 'bold' : 'regular'
    const helps = characters.some((character) => lacks(wanted, character) && !lacks(fallback, character))
    const face = helps ? fallback : wanted
    const drawn = characters.map((character, index) => {
      if (!lacks(face, character)) return character
      const around = characters.slice(Math.max(0, index - EXCERPT_REACH), index + EXCERPT_REACH)
      if (!this.missing.has(character)) this.missing.set(character, around.join('').replaceAll('\n', ' '))
      return SUBSTITUTE
    })
    return { text: drawn.join(''), face }
  }

  /** Of printable text, in ems. */
  width(text: string, face: Face): number {
    return this.fonts[face].width(text)
  }

  label(source: string, wanted: Face = 'regular'): Label {
    const { text, face } = this.printable(source.replace(/\s+/g, ' '), wanted)
    return new Label(text, face, this.width(text, face))
  }

  /** One line, however long. */
  line(source: string, { size, face, color, tracking }: TextStyle): Block {
    const label = this.label(source, face)
    const gaps = tracking ? Math.max(0, this.fonts[label.face].glyphs(label.text).length - 1) : 0
    const spacing = tracking && tracking * size
    const width = label.ems * size + gaps * (spacing ?? 0)
    return {
      width,
      height: lineHeight(size),
      draw: (x, y) => [{ ...label.at(x, y + baseline(size), size, 0, color), width, tracking: spacing }],
    }
  }
}
