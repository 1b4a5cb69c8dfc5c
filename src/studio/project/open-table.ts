import { InputError, message } from '@/core/messages'
import { TABLE_EXTENSIONS } from '@/documents/parsing/table-file'
import type { OpenedFile } from '@/bridge/requests'
import { tableTaker } from '../workbench/dropped-tables'
import { useView } from '../shell/view'

/** Hands a table of words to the panel that is waiting for one. */
export async function openTable(file: OpenedFile): Promise<'shown' | undefined> {
  const extension = file.name.toLowerCase().replace(/.*\./, '')
  if (!TABLE_EXTENSIONS.includes(extension) || /^\s*[{[]/.test(file.text ?? '')) return undefined
  const take = tableTaker()
  if (!take && extension === 'txt') return undefined
  if (!take) throw new InputError(message('open-table-no-crossword'))
  useView().workspace = 'design'
  await take(file)
  return 'shown'
}
