// Formatted text: from the HTML of .ipuz and the elements of .jpz to spans, and back.

import { isCDATA, isTag, isText, Text, type ChildNode } from 'domhandler'
import { textContent } from 'domutils'
import { TEXT_STYLES, type Span, type TextStyle, type ClueContent } from '../../rules/model'
import type { Omissions } from './omissions'
import { escapeXml, parseHtml } from './xml'

const TAGS: Readonly<Record<TextStyle, readonly string[]>> = {
  bold: ['b', 'strong'],
  italic: ['i', 'em', 'cite'],
  underline: ['u'],
  strike: ['s', 'strike', 'del'],
  subscript: ['sub'],
  superscript: ['sup'],
}
const BREAKS = ['br', 'p', 'div', 'li']
const OTHER_TAGS = 'span a img font big small tt code ul ol center'.split(' ')

/** Authors forget to escape, so `<grin>` and `a <b` are text. */
const NOT_A_TAG = new RegExp(
  `<(?!/?(?:${[...Object.values(TAGS).flat(), ...BREAKS, ...OTHER_TAGS].join('|')})(?: ?/?>|\\s{1,9}[\\w-]{1,40}=))`,
  'gi',
)

export function nodesOfHtml(html: string): ChildNode[] {
  return /[<&]/.test(html) ? parseHtml(html.replace(NOT_A_TAG, '&lt;')).children : [new Text(html)]
}

/** `read` gives the text that a node's raw text stands for. */
export function clueContentOf(
  nodes: readonly ChildNode[],
  omissions: Omissions,
  read = (raw: string): string => raw,
): ClueContent {
  const spans: Span[] = []
  function visit(node: ChildNode, styles: readonly TextStyle[]): void {
    if (isText(node)) spans.push({ text: read(node.data), styles })
    if (isCDATA(node)) spans.push({ text: textContent(node), styles })
    if (!isTag(node)) return
    const { name, attribs, children } = node
    if (BREAKS.includes(name)) spans.push({ text: '\n', styles })
    if (name === 'a') omissions.count('links')
    if (name === 'font' || 'style' in attribs) omissions.count('text-colors')
    if (name === 'img') {
      omissions.count('pictures')
      spans.push({ text: 'alt' in attribs ? attribs.alt : '', styles })
    }
    const inner = TEXT_STYLES.filter((style) => styles.includes(style) || TAGS[style].includes(name))
    for (const child of children) visit(child, inner)
  }
  for (const node of nodes) visit(node, [])
  return joinSpans(spans)
}

/** The text of a title or a note, which cannot be formatted. */
export function plainOf({ text, spans }: ClueContent, omissions: Omissions): string {
  if (spans) omissions.count('credit-formatting')
  return text
}

/** Trims the whole, joins neighbours of one style, and keeps the spans only if one has a style. */
export function joinSpans(pieces: readonly Span[]): ClueContent {
  const first = pieces.findIndex(({ text }) => text.trim() !== '')
  const last = pieces.findLastIndex(({ text }) => text.trim() !== '')
  const spans: { text: string; styles?: readonly TextStyle[] }[] = []
  pieces.slice(first, last + 1).forEach(({ text: whole, styles = [] }, index) => {
    const started = index === 0 ? whole.trimStart() : whole
    const text = index === last - first ? started.trimEnd() : started
    const previous = spans.at(-1)
    if (previous && (previous.styles ?? []).join() === styles.join()) previous.text += text
    else if (text !== '') spans.push(styles.length > 0 ? { text, styles } : { text })
  })
  const text = spans.map((span) => span.text).join('')
  return spans.some(({ styles }) => styles) ? { text, spans } : { text }
}

/** `plain` writes the pieces of text. */
export function markupOf({ text, spans = [{ text }] }: ClueContent, plain = escapeXml): string {
  return spans
    .map(({ text: piece, styles = [] }) =>
      styles.reduceRight((inner, style) => `<${TAGS[style][0]}>${inner}</${TAGS[style][0]}>`, plain(piece)),
    )
    .join('')
}

const NAMED_COLORS = new Map(
  Object.entries({
    ...{ black: '000000', white: 'ffffff', gray: '808080', grey: '808080', silver: 'c0c0c0' },
    ...{ lightgray: 'd3d3d3', lightgrey: 'd3d3d3', red: 'ff0000', green: '008000', blue: '0000ff' },
    ...{ yellow: 'ffff00', orange: 'ffa500', pink: 'ffc0cb', purple: '800080' },
  }),
)

/** For a cell that is shaded in no particular colour. */
export const PLAIN_SHADE = '#dcdcdc'

export function colorOf(text: string): string {
  const name = text.trim().toLowerCase().replace(/^#/, '')
  const digits = NAMED_COLORS.get(name) ?? (name.length === 3 ? name.replace(/./g, '$&$&') : name)
  return /^[\da-f]{6}(?:[\da-f]{2})?$/.test(digits) ? `#${digits.slice(0, 6)}` : PLAIN_SHADE
}
