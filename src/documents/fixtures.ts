import { strToU8, zipSync } from 'fflate'

/** A cell's value, or the pieces of its rich text. */
type Cell = string | number | boolean | null | readonly string[]

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

/** An .xlsx file for tests, with its texts shared as Excel stores them. `more` adds or replaces parts. */
export function workbookOf(
  sheets: Readonly<Record<string, readonly (readonly Cell[])[]>>,
  more: Readonly<Record<string, string>> = {},
): Uint8Array {
  const strings: string[] = []
  function cellXml(cell: Cell, place: string): string {
    if (cell === null) return ''
    if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`
    if (typeof cell === 'boolean') return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`
    const runs = [cell].flat().map((piece) => `<t xml:space="preserve">${escaped(piece)}</t>`)
    const text =
      typeof cell === 'string' ? runs[0] : runs.map((run) => `<r><rPr><b/></rPr>${run}</r>`).join('')
    return `<c r="${place}" t="s"><v>${strings.push(`<si>${text}</si>`) - 1}</v></c>`
  }
  const rowXml = (cells: readonly Cell[], row: number): string =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${'ABCDEFGH'[at]}${row + 1}`)).join('')}</row>`
  const relation = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`

  const names = Object.keys(sheets)
  const parts: Record<string, string> = {}
  names.forEach((name, at) => {
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`
  })
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)
  const relations = names.map((_, at) => relation(`r${at}`, 'worksheet', `worksheets/sheet${at + 1}.xml`))
  parts['xl/workbook.xml'] = `<workbook><sheets>${listed.join('')}</sheets></workbook>`
  parts['xl/_rels/workbook.xml.rels'] =
    `<Relationships>${relations.join('')}${relation('s', 'sharedStrings', 'sharedStrings.xml')}</Relationships>`
  parts['xl/sharedStrings.xml'] = `<sst>${strings.join('')}</sst>`
  return zipSync(
    Object.fromEntries(Object.entries({ ...parts, ...more }).map(([name, xml]) => [name, strToU8(xml)])),
  )
}
