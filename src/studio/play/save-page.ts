import { message } from '@/core/message'
import type { Bundle } from '@/documents/read-bundle'
import { kinds } from '@/kinds'
import { inSlices } from '@/player/game/slices'
import type { Collection } from '@/player/web/collection'
import { collect, writePage } from '@/player/web/write-page'
import { bridge } from '../bridge'
import { useNotices } from '../state/notices'

export function collectInSlices(
  bundle: Pick<Bundle, 'header' | 'entries'>,
  signal?: AbortSignal,
): Promise<Collection> {
  return inSlices(collect(kinds, bundle), signal)
}

export async function savePage(suggestedName: string, collection: Collection): Promise<void> {
  const { notify, settle } = useNotices()
  const { BUILT_PLAYER } = await import('@/player/web/built-player')
  const text = writePage(BUILT_PLAYER, collection)
  const saved = settle(await bridge.saveFile({ type: 'html', text, suggestedName }))
  if (saved) notify(message('page-saved', { file: saved.name, count: collection.puzzles.length }))
}
