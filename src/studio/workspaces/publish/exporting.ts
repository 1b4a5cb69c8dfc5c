// How the studio writes what a target makes. What may be published is decided in the runner.
import { computed, shallowReactive, type Ref } from 'vue'
import { InputError, message, reasonOf } from '@/core/messages'
import type { Progress, ReportProgress } from '@/core/work'
import { INDEX_NAME } from '@/documents/feed'
import type { FileName, SaveTarget } from '@/bridge/requests'
import type { EarlierFile } from '@/publish/earlier-files'
import type { Exported, OutputFile } from '@/publish/target'
import type { AnswerPlace, TargetName } from '@/publish/targets/names'
import type { PublishRequest } from '@/publish/tasks'
import { bridge } from '../../bridge'
import { useNotices } from '../../shell/notices'
import { publisher } from './publisher'

export interface ExportControls {
  readonly signal?: AbortSignal
  readonly report?: ReportProgress
}

async function make(
  target: TargetName,
  request: PublishRequest,
  controls: ExportControls,
  earlier?: EarlierFile[],
): Promise<Exported> {
  const exported = await publisher('make', { ...request, target, earlier }, controls.signal, controls.report)
  const error = exported.findings.find(({ severity }) => severity === 'error')
  if (error) throw new InputError(error.message)
  // The other targets' screens show their findings before anything is made.
  if (target === 'bundle') for (const finding of exported.findings) useNotices().notify(finding.message)
  return exported
}

function contentOf({ content }: OutputFile): { text: string } | { bytes: Uint8Array } {
  return typeof content === 'string' ? { text: content } : { bytes: content }
}

/** Asks where each file goes, and only then makes and writes any. `done` is the message that says so. */
export async function exportFiles(
  target: TargetName,
  request: PublishRequest,
  places: readonly SaveTarget[],
  done: string,
  controls: ExportControls = {},
): Promise<boolean> {
  const { notify, settle } = useNotices()
  const paths: string[] = []
  for (const { type, suggestedName, standsInFor } of places) {
    const place = settle(await bridge.chooseSavePath(type, suggestedName, standsInFor))
    if (!place) return false
    paths.push(place.path)
  }
  const { files, count } = await make(target, request, controls)
  const requests = files.map((file, at) => ({ ...places[at], path: paths[at], ...contentOf(file) }))
  const saved = settle(await bridge.saveFiles(requests))?.at(-1)
  if (saved) notify(message(done, { count, file: saved.name }))
  return saved !== undefined
}

/** Asks for a folder, and makes the files with an eye to what is in it. `convert` may turn each into another. */
export async function exportFolder(
  target: TargetName,
  request: PublishRequest,
  controls: ExportControls,
  convert = (file: OutputFile): OutputFile | Promise<OutputFile> => file,
): Promise<(Exported & { folder: FileName }) | undefined> {
  const { settle } = useNotices()
  const chosen = settle(await bridge.chooseFolder())
  if (!chosen) return undefined
  const exported = await make(target, request, controls, chosen.earlier)
  const files = []
  for (const made of exported.files) {
    const file = await convert(made)
    controls.signal?.throwIfAborted()
    // A feed's index continues the one in its folder.
    const standsInFor = file.name === INDEX_NAME ? `${chosen.path}/${INDEX_NAME}` : undefined
    files.push({ name: file.name, standsInFor, ...contentOf(file) })
    controls.report?.({ done: files.length, total: exported.files.length })
  }
  const folder = settle(
    await bridge.saveFolder({ path: chosen.path, files, remove: [...(exported.remove ?? [])] }),
  )
  return folder && { ...exported, folder }
}

/** By name. An export goes on while its screen is away, and can be cancelled once that is back. */
const running = shallowReactive(new Map<string, { controller: AbortController; progress?: Progress }>())

export interface Export {
  readonly isRunning: Ref<boolean>
  readonly progress: Ref<Progress | undefined>
  /** Starts it, or cancels it. */
  readonly toggle: () => Promise<void>
}

/** A failure is shown. */
export function useExport(name: string, work: (controls: ExportControls) => Promise<unknown>): Export {
  async function toggle(): Promise<void> {
    running.get(name)?.controller.abort()
    if (running.has(name)) return
    const controller = new AbortController()
    running.set(name, { controller })
    try {
      await work({
        signal: controller.signal,
        report: (progress) => running.set(name, { controller, progress }),
      })
    } catch (error) {
      if (!controller.signal.aborted) useNotices().notify(reasonOf(error), 'bad')
    }
    running.delete(name)
  }
  return {
    isRunning: computed(() => running.has(name)),
    progress: computed(() => running.get(name)?.progress),
    toggle,
  }
}

/** `replaces` is the file that the puzzles came from, if none of them is left out. */
export function exportBundle(
  request: PublishRequest,
  answers: AnswerPlace,
  { name, replaces }: { name: string; replaces?: string },
  controls: ExportControls,
): Promise<boolean> {
  const suggestedName = `${name}${answers === 'inside' ? '' : '.puzzles'}.bundle`
  const places: SaveTarget[] = [
    ...(answers === 'apart' ? [{ type: 'json', suggestedName: `${name}.answers` } as const] : []),
    { type: 'bundle', suggestedName, standsInFor: answers === 'nowhere' ? undefined : replaces },
  ]
  return exportFiles('bundle', { ...request, options: { answers } }, places, 'export-done', controls)
}
