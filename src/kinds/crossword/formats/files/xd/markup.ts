import { TEXT_STYLES, type Span, type TextStyle, type ClueContent } from '../../../rules/model'
import { joinSpans } from '../markup'
import type { Omissions } from '../omissions'

const MARKS: Readonly<Record<TextStyle, string>> = {
  bold: '*',
  italic: '/',
  underline: '_',
  strike: '-',
  subscript: '~',
  superscript: '^',
}

/** `{@text|address@}`, `{!address|text|…!}` or `{!text | src: …!}`, and `{#text|colour|colour#}`. */
const EMBEDDED = /\{([@#]|!!?)([^{}]*)([@#!])\}/g
const LITERAL_OR_BREAK = /\{\\(\\|[^\\]*)\\\}|\\/g
const EMBEDDED_AS = { '@': 'links', '#': 'text-colors', '!': 'pictures' } as const

export function readMarkup(source: string, omissions: Omissions): ClueContent {
  const text = source
    .replace(LITERAL_OR_BREAK, (_, literal?: string) => literal ?? '\n')
    .replace(EMBEDDED, (whole, opening: string, inner: string, closing: keyof typeof EMBEDDED_AS) => {
      if (opening[0] !== closing || (closing !== '!' && !inner.includes('|'))) return whole
      omissions.count(EMBEDDED_AS[closing])
      return (inner.split('|').at(closing === '!' && !/\| *src:/.test(inner) ? 1 : 0) ?? '').trim()
    })
  // Odd pieces are marks. Only those that pair up are markup.
  const pieces = text.split(/(\{[*/_~^-]|[*/_~^-]\})/)
  const paired = new Set<number>()
  const open: number[] = []
  for (let at = 1; at < pieces.length; at += 2) {
    const last = open.at(-1)
    if (pieces[at].startsWith('{')) open.push(at)
    else if (last !== undefined && pieces[last][1] === pieces[at][0]) paired.add(at).add(open.pop() ?? last)
  }
  const depths = new Map<string, number>()
  const spans = pieces.flatMap((piece, at): Span[] => {
    if (!paired.has(at))
      return [{ text: piece, styles: TEXT_STYLES.filter((style) => depths.get(MARKS[style])) }]
    const [mark, step] = piece.startsWith('{') ? [piece[1], 1] : [piece[0], -1]
    depths.set(mark, (depths.get(mark) ?? 0) + step)
    return []
  })
  return joinSpans(spans)
}

/** A backslash means a line break, so a real one becomes its full-width form. */
export function writeMarkup({ text, spans = [{ text }] }: ClueContent): string {
  const plain = (piece: string): string => piece.replaceAll('\\', '＼').replace(/\r\n?|\n/g, '\\')
  return spans
    .map(({ text: piece, styles = [] }) =>
      styles.reduceRight((inner, style) => `{${MARKS[style]}${inner}${MARKS[style]}}`, plain(piece)),
    )
    .join('')
}
