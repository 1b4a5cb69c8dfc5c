// Anki's "Notes in Plain Text": lines such as `#deck column:3` above the table, and HTML in its fields.

import { Parser } from 'htmlparser2'

export interface AnkiHeader {
  readonly separator?: string
  readonly html?: boolean
  /** The columns, from 0, that hold a note's id, type, deck or tags. */
  readonly bookkeeping: readonly number[]
  /** The line, from 0, that names the columns. */
  readonly namesAt?: number
}

export const COLUMN_NAMES = /^#columns:/i
const SETTING =
  /^"?#(separator|html|columns|tags|deck|notetype|if matches|match scope|(?:guid|notetype|deck|tags) column):(.*)/i
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
)
const SOUND = /\[(?:sound|anki:play):[^\]]{0,300}\]/g
/** Markup as an editor writes it. A clue that only speaks of `<b>` has none of these. */
const MARKUP =
  /<(b|i|u|div|span|font|em|strong)\b[^<>]*>[^<]*<\/\1>|\S<br ?\/?>\S|&nbsp;|<img src="+[^"]+\.\w+"|\[sound:/
const BLOCKS = /^(?:br|div|p|li|tr|td|hr)$/
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g

export function ankiHeaderOf(lines: readonly string[]): AnkiHeader | undefined {
  const end = lines.findIndex((line) => !/^"?#|^```|^\s*$/.test(line))
  const settings = lines.slice(0, end < 0 ? undefined : end).flatMap((line, at) => {
    const match = SETTING.exec(line)
    return match ? [{ name: match[1].toLowerCase(), value: match[2], at }] : []
  })
  if (settings.length === 0) return undefined
  const named = (name: string): (typeof settings)[number] | undefined =>
    settings.find((setting) => setting.name === name)
  // A spreadsheet that saved the file again has padded each line with separators.
  const word = (name: string): string | undefined =>
    named(name)
      ?.value.match(/[a-z]+/i)?.[0]
      .toLowerCase()
  return {
    separator: SEPARATORS.get(word('separator') ?? '') ?? named('separator')?.value.at(0),
    html: named('html') && word('html') === 'true',
    bookkeeping: settings
      .filter(({ name }) => name.endsWith(' column'))
      .map(({ value }) => parseInt(value) - 1),
    namesAt: named('columns')?.at,
  }
}

export function isAnkiSetting(line: string): boolean {
  return SETTING.test(line)
}

/** Older exports have no header, and show only by their markup. */
export function hasMarkup(line: string): boolean {
  return line.includes('\t') && MARKUP.test(line)
}

/** A note's fields as its cards show them. Other columns stay, empty, so that their numbers hold. */
export function fieldsOf(cells: readonly string[], { bookkeeping }: AnkiHeader, html: boolean): string[] {
  const fields = cells.map((cell, column) =>
    bookkeeping.includes(column) ? '' : (html ? withoutHtml(cell) : cell).replace(SOUND, '').trim(),
  )
  // "The {{c1::otter}} floats" is an answer and its clue in one field.
  const at = fields.findIndex((field) => field.match(CLOZE)?.length === 1)
  if (at < 0) return fields
  const [[, hidden]] = fields[at].matchAll(CLOZE)
  return fields.toSpliced(at, 2, hidden, fields[at].replace(CLOZE, '___'))
}

function withoutHtml(field: string): string {
  if (!/[<&]/.test(field)) return field
  let text = ''
  let shown = true
  const onTag = (name: string, opens: boolean): void => {
    if (BLOCKS.test(name)) text += ' '
    if (name === 'style' || name === 'script') shown = !opens
  }
  new Parser({
    ontext: (piece) => (text += shown ? piece : ''),
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
  }).end(field)
  return text
}
