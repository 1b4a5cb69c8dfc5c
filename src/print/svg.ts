import { INK, pathOf, type BoxMark, type Drawing, type TextMark } from './drawing'
import { UNITS, type Fonts } from './fonts'

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'

const FONT = `font-family="'Source Sans 3', sans-serif"`

export function isOurSvg(text: string): boolean {
  const [first] = text.split('\n', 1)
  return first.startsWith(`<svg ${NAMESPACES} `) && first.includes(FONT)
}

function round(value: number): number {
  return Math.round(value * 100) / 100
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/**
 * Many programs ignore a font that an SVG file embeds. So each line is drawn with the font's outlines, and has its
 * text unseen on top of them, where it can be found, selected and read aloud.
 */
export function svgOf({ width, height, marks }: Drawing, fonts: Fonts): string {
  const outlines = new Map<string, string>()

  function text(mark: TextMark): string {
    const { face, size, tracking = 0 } = mark
    let pen = 0
    const uses = fonts[face].glyphs(mark.text).map(({ id, advance, x, y }) => {
      const name = `${face[0]}${id}`
      if (!outlines.has(name)) outlines.set(name, fonts[face].outline(id))
      const place = `x="${round(pen + x)}"${y === 0 ? '' : ` y="${y}"`}`
      pen += advance + (tracking / size) * UNITS
      return outlines.get(name) ? `<use xlink:href="#${name}" ${place}/>` : ''
    })
    const scale = round(size) / UNITS
    return (
      `<g transform="translate(${round(mark.x)} ${round(mark.y)})${mark.turned ? ' rotate(-90)' : ''}">` +
      `<g transform="scale(${scale.toFixed(5)} -${scale.toFixed(5)})" fill="${mark.color}">${uses.join('')}</g>` +
      `<text font-size="${round(size)}" textLength="${round(mark.width)}" fill-opacity="0">${escaped(mark.text)}</text></g>`
    )
  }

  const body = marks.flatMap((mark) => (mark.type === 'box' ? rectangle(mark) : mark.text ? text(mark) : []))
  const [across, down] = [round(width), round(height)]
  return [
    `<svg ${NAMESPACES} width="${across}pt" height="${down}pt" viewBox="0 0 ${across} ${down}" ${FONT}>`,
    '<defs>',
    ...Array.from(outlines).flatMap(([name, path]) => (path ? `<path id="${name}" d="${path}"/>` : [])),
    '</defs>',
    `<rect width="${across}" height="${down}" fill="${INK.paper}"/>`,
    ...body,
    '</svg>\n',
  ].join('\n')
}

function rectangle(mark: BoxMark): string {
  const { x, y, width, height, radius } = pathOf(mark)
  const { fill = 'none', outline } = mark
  const corners = radius > 0 ? ` rx="${round(radius)}"` : ''
  const stroke = outline ? ` stroke="${outline.color}" stroke-width="${round(outline.weight)}"` : ''
  return `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"${corners} fill="${escaped(fill)}"${stroke}/>`
}
