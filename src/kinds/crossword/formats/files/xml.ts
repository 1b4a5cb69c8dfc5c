import { Parser, type Handler } from 'htmlparser2'
import { enforce } from '@/core/limits'
import { InputError, message } from '@/core/message'

export interface XmlElement {
  /** In lower case, without a namespace: real files have wrong ones, or none. */
  readonly name: string
  readonly attributes: Readonly<Partial<Record<string, string>>>
  readonly children: XmlNode[]
}

export type XmlNode = XmlElement | string

function treeBuilder(decode: (raw: string) => string): { open: XmlElement[]; handler: Partial<Handler> } {
  const open: XmlElement[] = [{ name: '', attributes: {}, children: [] }]
  const handler: Partial<Handler> = {
    onopentag(tag, attributes) {
      enforce('nesting', open.length)
      for (const name of Object.keys(attributes)) attributes[name] = decode(attributes[name])
      const element = { name: tag.slice(tag.indexOf(':') + 1).toLowerCase(), attributes, children: [] }
      open[open.length - 1].children.push(element)
      open.push(element)
    },
    onclosetag: () => void open.pop(),
    ontext: (text) => void open[open.length - 1].children.push(text),
  }
  return { open, handler }
}

export function parseHtml(html: string): XmlNode[] {
  const { open, handler } = treeBuilder((decoded) => decoded)
  const [root] = open
  new Parser({ ...handler, onclosetag: () => void open.splice(Math.max(1, open.length - 1)) }).end(html)
  return root.children
}

/**
 * Text keeps its entities until `decodeEntities`, so that a line break that was written as one can be told from
 * the file's own layout. Entities that a file declares are never expanded.
 */
export function parseXml(xml: string): XmlElement {
  const { open, handler } = treeBuilder(decodeEntities)
  let literal = false
  const parser = new Parser(
    {
      ...handler,
      oncdatastart: () => void (literal = true),
      oncdataend: () => void (literal = false),
      ontext: (text) => handler.ontext?.(literal ? escapeXml(text) : text),
    },
    { xmlMode: true, decodeEntities: false },
  )
  parser.write(xml)
  const [root, unclosed] = [open[0], open.slice(1).at(-1)]
  if (unclosed) throw new InputError(message('crossword-file-unclosed', { name: unclosed.name.slice(0, 40) }))
  return root
}

/** Files use HTML's entities, such as `&nbsp;`, without declaring them. */
export function decodeEntities(raw: string): string {
  if (!raw.includes('&')) return raw
  return parseHtml(raw.replaceAll('<', '&lt;'))
    .filter((node) => typeof node === 'string')
    .join('')
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== 'string' && (name === undefined || child.name === name),
  )
}

/** The first element of this name at any depth. */
export function findElement(parent: XmlElement, name: string): XmlElement | undefined {
  for (const child of childrenOf(parent)) {
    const found = child.name === name ? child : findElement(child, name)
    if (found) return found
  }
  return undefined
}

export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

/** XML cannot hold most control characters in any form. */
export function escapeXml(text: string): string {
  return escapeHtml(text.replace(/\r\n?/g, '\n'))
    .replace(/[\t\n]/g, (char) => `&#${char.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
}

/** An element as text. `inner` is markup; an attribute that is undefined is left out. */
export function element(
  name: string,
  attributes: Readonly<Record<string, string | number | undefined>>,
  inner = '',
): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeXml(String(value)).replaceAll('"', '&quot;')}"`,
  )
  return `<${name}${pairs.join('')}${inner === '' ? '/>' : `>${inner}</${name}>`}`
}
