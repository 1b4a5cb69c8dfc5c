// The pages that are looked at more than read: the title page, its back, and the first of each section.
import type { Difficulty } from '@/core/kind/difficulty'
import type { BundleHeader } from '@/documents/bundle'
import { box, centred, INK, rule, space, stack, WEIGHT, type Block, type Face } from '../drawing'
import { levelDots, type Plate } from '../plate'
import { Prose } from '../prose'
import { scaleOf } from '../style'
import { at, type Page, type Pages } from './pages'

/** `#` is black, `+` grey, `o` has a ring and `.` is white. */
const EMBLEM = ['  .  ', ' .#+ ', '.#o#.', ' +#. ', '  .  ']
const EMBLEM_FILLS: Readonly<Record<string, string>> = { '#': INK.black, '+': INK.light }
/** As shares of the page's width. */
const TITLE_SIZES = [0.115, 0.095, 0.08, 0.065, 0.05, 0.04]
const TITLE_LINES = 3

function emblem(pitch: number): Block {
  const side = pitch * 0.88
  const outline = { color: INK.black, weight: WEIGHT.thin }
  const length = pitch * (EMBLEM.length - 1) + side
  return {
    width: length,
    height: length,
    draw: (left, top) =>
      EMBLEM.flatMap((line, row) =>
        Array.from(line).flatMap((cell, column) => {
          const area = { x: left + column * pitch, y: top + row * pitch, width: side, height: side }
          const paint = { fill: EMBLEM_FILLS[cell], outline, radius: side * (cell === 'o' ? 0.5 : 0.1) }
          return cell === ' ' ? [] : [box(area, paint)]
        }),
      ),
  }
}

function centredText(pages: Pages, text: string, size: number, face?: Face, color?: string): Block {
  return new Prose(pages.setter, text, face).balanced(pages.area.width, { size, color, align: 0.5 })
}

export function kindsIn(plates: readonly Plate[]): string[] {
  return [...new Set(plates.map(({ entry }) => entry.puzzle.kind))]
}

function kindNames(pages: Pages, plates: readonly Plate[]): string {
  return kindsIn(plates)
    .map((kind) => pages.job.t(`${kind}-print-plural`).replaceAll(' ', '\u00a0'))
    .join('\u00a0 ·  ')
}

/** Undefined if the title and the authors are more than a page can hold. */
export function titlePage(pages: Pages, header: BundleHeader, plates: readonly Plate[]): Page | undefined {
  const { t, options } = pages.job
  const { width, height } = pages.area
  const size = scaleOf(options).text[0] * 1.2
  const name = header.title?.trim() || t('print-untitled')
  const title = new Prose(pages.setter, name, 'display')
  const sizes = TITLE_SIZES.map((share) => Math.max(size, share * width))
  const titleSize =
    sizes.find(
      (each) => title.longestWord * each <= width && title.lines(width, { size: each }).length <= TITLE_LINES,
    ) ?? sizes[sizes.length - 1]
  const edition = options.largePrint ? 'print-count-large' : 'print-count'
  const top = stack([
    centred(emblem(width * 0.055), width),
    space(height * 0.06),
    title.balanced(width, { size: titleSize, align: 0.5 }),
    space(size * 1.2),
    centred(rule(width * 0.12, WEIGHT.thick), width),
    space(size * 1.6),
    centredText(pages, plates[0].marked(t(edition, { count: plates.length })), size * 1.15, 'bold'),
    space(size * 0.3),
    centredText(pages, kindNames(pages, plates), size * 0.9, 'regular', INK.dark),
  ])
  const authors = centredText(pages, header.authors?.join('\u00a0 ·  ') ?? '', size * 1.15, 'display')
  const spare = height - top.height - authors.height
  if (spare < size * 2) return undefined
  return { parts: [at(top, spare * 0.33), at(authors, top.height + spare * 0.85)], bookmark: name }
}

/** Undefined if it is more than a page can hold. */
export function colophon(pages: Pages, { title, authors, version }: BundleHeader): Page | undefined {
  const { t, options } = pages.job
  const { small } = scaleOf(options)
  const lines = [title, authors?.join(', '), version && t('print-version', { version }), t('print-fonts')]
  const block = stack(
    lines.flatMap((text, index) =>
      text
        ? new Prose(pages.setter, text, index === 0 ? 'bold' : 'regular').block(pages.area.width, {
            size: small,
            color: INK.dark,
          })
        : [],
    ),
    small / 3,
  )
  const y = pages.area.height - block.height
  return y < 0 ? undefined : { parts: [at(block, y)] }
}

export function sectionPage(
  pages: Pages,
  name: string,
  level: Difficulty | undefined,
  plates: readonly Plate[],
): Page {
  const { t, options } = pages.job
  const { width, height } = pages.area
  const size = scaleOf(options).text[0] * 1.1
  const range = { count: plates.length, first: String(plates[0].number), last: String(plates.at(-1)?.number) }
  const block = stack([
    level ? centred(levelDots(level, width * 0.035), width) : space(0),
    space(size * 1.2),
    centredText(pages, name, width * 0.11, 'display'),
    space(size * 0.6),
    centred(rule(width * 0.12, WEIGHT.thick), width),
    space(size * 1.4),
    centredText(pages, t('print-range', range), size * 1.1, 'bold'),
    space(size * 0.3),
    centredText(pages, kindNames(pages, plates), size * 0.95, 'regular', INK.dark),
  ])
  return { parts: [at(block, (height - block.height) * 0.36)], bookmark: name }
}
