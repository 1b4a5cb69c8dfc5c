import { message } from '@/core/messages'
import { bridge } from '../bridge'
import { useFiles } from './files'
import { useNotices } from '../shell/notices'

const GLANCE_MS = 2000

/** Tells the user when another program changes or removes the project's file. Looking works on any kind of disk. */
export function watchProjectFile(): void {
  const files = useFiles()
  const { notify, dismiss } = useNotices()
  let told: { stamp?: string; notice: number } | undefined

  async function glance(): Promise<void> {
    const { source } = files
    const stamp = source?.path === undefined ? source?.stamp : await bridge.stampOf(source.path)
    if (files.saving || source !== files.source || (told && told.stamp === stamp && stamp !== source?.stamp))
      return
    if (told) dismiss(told.notice)
    told = undefined
    if (source?.path === undefined || stamp === source.stamp) return

    const { name, path } = source
    const reload = {
      label: 'file-reload',
      run: () => files.openPath(path).then(() => files.source !== source),
    }
    if (stamp === undefined) files.markUnsaved()
    const notice =
      stamp === undefined
        ? notify(message('file-gone', { name }), 'bad')
        : notify(message('file-changed', { name }), 'bad', reload)
    told = { stamp, notice }
  }

  window.addEventListener('focus', () => void glance())
  setInterval(() => void glance(), GLANCE_MS)
}
