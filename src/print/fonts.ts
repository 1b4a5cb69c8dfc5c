import { create, type Font } from 'fontkit'
import type { Assets } from '@/core/kind/assets'
import type { Work } from '@/core/work'
import type { Face } from './drawing'

const FILES: Readonly<Record<Face, string>> = {
  regular: 'SourceSans3-Regular',
  bold: 'SourceSans3-Semibold',
  italic: 'SourceSans3-It',
  display: 'SourceSerif4Display-Semibold',
}

/** Each of the fonts has this many units to the em. */
export const UNITS = 1000
/** The height of capitals and digits, in ems. */
export const CAP_HEIGHT = 0.66

/** Each brings another of a font's tables into use. */
const FIRST_WORDS = ['', 'a', 'To', 'fi', '19', 'é', '(x),']

interface Shaped {
  readonly glyphs: readonly { id: number; advance: number; x: number; y: number }[]
  readonly advance: number
}

class Typeface {
  private readonly font: Font
  private readonly words = new Map<string, Shaped>()

  constructor(readonly bytes: Uint8Array) {
    const font = create(bytes)
    if (!('layout' in font)) throw new Error('A print font must not be a collection')
    this.font = font
  }

  /** The font is decoded as it is first used, which is too slow to be done within one step of a layout. */
  *open(): Work<void> {
    for (const word of FIRST_WORDS) {
      this.shape(word)
      yield 0
    }
  }

  has(character: string): boolean {
    return this.font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)
  }

  /** In ems. */
  width(text: string): number {
    return this.shape(text).reduce((total, { advance }) => total + advance, 0) / UNITS
  }

  glyphs(text: string): Shaped['glyphs'] {
    return this.shape(text).flatMap(({ glyphs }) => glyphs)
  }

  /** SVG path data, in font units with y upwards. */
  outline(glyph: number): string {
    return this.font.getGlyph(glyph).path.toSVG()
  }

  /** A word at a time with the space after it, as pdfkit does, so that its lines are as long as ours. */
  private shape(text: string): Shaped[] {
    return text.split(/(?<= )/).map((word) => {
      let shaped = this.words.get(word)
      if (!shaped) {
        const { glyphs, positions, advanceWidth } = this.font.layout(word)
        shaped = {
          advance: advanceWidth,
          glyphs: positions.map(({ xAdvance, xOffset, yOffset }, index) => ({
            id: glyphs[index].id,
            advance: xAdvance,
            x: xOffset,
            y: yOffset,
          })),
        }
        this.words.set(word, shaped)
      }
      return shaped
    })
  }
}

export type Fonts = Readonly<Record<Face, Typeface>>

const loaded = new WeakMap<Assets, Fonts>()

export function fontsOf(assets: Assets): Fonts {
  const load = (face: Face): Typeface => new Typeface(assets.bundled(`fonts/${FILES[face]}.ttf`))
  const fonts = loaded.get(assets) ?? {
    regular: load('regular'),
    bold: load('bold'),
    italic: load('italic'),
    display: load('display'),
  }
  loaded.set(assets, fonts)
  return fonts
}
