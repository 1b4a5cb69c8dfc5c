import { InputError, message, type Message } from '@/core/messages'
import type { TableFile } from './workbook'

/** The extensions of tables and lists. The last three cannot be read, and are refused by name. */
export const TABLE_EXTENSIONS = ['txt', 'csv', 'tsv', 'dict', 'xlsx', 'xls', 'ods', 'numbers']

const ZIP = [0x50, 0x4b, 0x03, 0x04]
/** What holds an .xls workbook, and an .xlsx one that has a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0]

/** Reads a text file, or one sheet of an .xlsx workbook. Both readers are large, and loaded when needed. */
export async function readTableFile(bytes: Uint8Array, sheet?: string): Promise<TableFile> {
  const startsWith = (mark: readonly number[]): boolean => mark.every((byte, at) => bytes[at] === byte)
  if (startsWith(ZIP)) return (await import('./workbook')).readWorkbook(bytes, sheet)
  if (startsWith(COMPOUND_FILE)) throw new InputError(message('workbook-other', { format: 'xls' }))
  if (sheet !== undefined) throw new InputError(message('workbook-no-sheets'))
  return { text: (await import('./text')).decodeText(bytes) }
}

/** Says which sheet was read, where there was a choice. */
export function sheetNote({ sheets }: TableFile): Message | undefined {
  if (!sheets) return undefined
  const others = sheets.all.filter((name) => name !== sheets.read).join(', ')
  return message('workbook-sheet-read', { sheet: sheets.read, others })
}
