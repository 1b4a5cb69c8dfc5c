import { DomHandler, isTag, type Document, type Element } from 'domhandler'
import { decodeHTML } from 'entities/decode'
import { Parser } from 'htmlparser2'
import { enforce } from '@/core/limits'
import { InputError, message } from '@/core/messages'

/** Stops at the limit on nesting while it parses, since a deeper file would take minutes to finish. */
class Tree extends DomHandler {
  /** Names are kept in lower case and without a namespace: real files have wrong ones, or none. */
  override onopentag(name: string, attributes: Record<string, string>): void {
    enforce('nesting', this.tagStack.length)
    super.onopentag(name.slice(name.indexOf(':') + 1).toLowerCase(), attributes)
  }

  get unclosed(): Element | undefined {
    return this.tagStack.findLast(isTag)
  }
}

export function parseHtml(html: string): Document {
  const tree = new Tree()
  new Parser(tree).end(html)
  return tree.root
}

/**
 * Text keeps its entities, so that a line break that was written as one can be told from the file's own layout.
 * Files use HTML's, such as `&nbsp;`, without declaring them. Those that a file declares are never expanded.
 */
export function parseXml(xml: string): Document {
  const tree = new Tree(null, { xmlMode: true }, ({ attribs }) => {
    for (const [name, value] of Object.entries(attribs)) attribs[name] = decodeHTML(value)
  })
  new Parser(tree, { xmlMode: true, decodeEntities: false }).write(xml)
  const name = tree.unclosed?.name.slice(0, 40)
  if (name !== undefined) throw new InputError(message('crossword-file-unclosed', { name }))
  return tree.root
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(isTag).filter((child) => name === undefined || child.name === name)
}

export function attributesOf({ attribs }: Element): Readonly<Partial<Record<string, string>>> {
  return attribs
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
