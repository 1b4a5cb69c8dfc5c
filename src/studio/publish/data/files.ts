import { message, reasonOf } from '@/core/message'
import { textOf, type FileName, type SaveRequest } from '@/host/bridge'
import type { FileType } from '@/host/file-types'
import { bridge } from '../../bridge'
import { useNotices } from '../../state/notices'

/** Asks for a file and makes something of its text. A failure is shown, with the file's name. */
export async function chooseAndRead<T>(
  type: FileType,
  read: (text: string, name: string, path: string) => T,
): Promise<T | undefined> {
  const { settle, notify } = useNotices()
  const file = settle(await bridge.chooseFile(type))
  if (!file) return undefined
  try {
    return read(textOf(file), file.name, file.path)
  } catch (error) {
    notify(message('place', { place: file.name, detail: reasonOf(error) }), 'bad')
    return undefined
  }
}

/** Saves a file of so many puzzles, and says how it went. */
export async function exportFile(count: number, request: () => SaveRequest): Promise<FileName | undefined> {
  const { settle, notify } = useNotices()
  try {
    const file = settle(await bridge.saveFile(request()))
    if (file) notify(message('export-done', { count, file: file.name }))
    return file
  } catch (error) {
    notify(reasonOf(error), 'bad')
    return undefined
  }
}
