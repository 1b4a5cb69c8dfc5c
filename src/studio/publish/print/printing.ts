import { computed, shallowReactive, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { reasonOf } from '@/core/message'
import { BUNDLE_FORMAT, BUNDLE_VERSION } from '@/documents/bundle'
import type { Attachment } from '@/documents/project'
import { callerFor } from '@/host/engine'
import { printOptionsSchema, type PrintOptions } from '@/print/options'
import type { PrintRequest, PrintTasks, Progress, SlowTask } from '@/print/tasks'
import { EngineLink } from '../../engine-link'
import { interfaceLocale } from '../../kit/i18n'
import { useNotices } from '../../state/notices'
import { usePublishing, type Edition } from '../publishing'

const POLL_MS = 150

/** The puzzles go to the engine once, as an attachment, and requests name it. */
let source: (Attachment & { entries: Edition['entries'] }) | undefined
let sourceCount = 0

export const printer = callerFor<PrintTasks>(new EngineLink('print', () => (source ? [source] : [])), 'print')

function sourceFor({ name, entries }: Edition): string {
  if (source?.entries !== entries) {
    const text = JSON.stringify({ format: BUNDLE_FORMAT, formatVersion: BUNDLE_VERSION, puzzles: entries })
    source = { hash: `edition-${++sourceCount}`, name, text, entries }
  }
  return source.hash
}

/** The options that are kept for a target, and the request that they make with an edition. */
export function usePrintRequest(
  target: string,
  edition: () => Edition,
): { request: ComputedRef<PrintRequest>; choose: (change: Partial<PrintOptions>) => void } {
  const publishing = usePublishing()
  const options = computed(
    () =>
      printOptionsSchema.safeParse(publishing.imprint.targets?.[target]).data ?? printOptionsSchema.parse({}),
  )
  const request = computed(() => {
    const { title, authors, version } = edition().header
    const header = { title, authors: authors && [...authors], version }
    return { source: sourceFor(edition()), header, options: options.value, locale: interfaceLocale() }
  })
  return { request, choose: (change) => publishing.remember(target, { ...options.value, ...change }) }
}

/** How far the engine is with a task, for as long as one is named. */
export function useProgress(running: () => SlowTask | undefined): Ref<Progress | undefined> {
  const progress = shallowRef<Progress>()
  watch(
    running,
    (name, _before, onCleanup) => {
      progress.value = undefined
      if (!name) return
      const work = new AbortController()
      const poll = (): void => {
        // The task itself reports an engine that has failed.
        printer('progress', name, work.signal).then(
          (latest) => (progress.value = latest),
          () => undefined,
        )
      }
      const timer = setInterval(poll, POLL_MS)
      onCleanup(() => {
        clearInterval(timer)
        work.abort()
      })
    },
    { immediate: true },
  )
  return progress
}

/** By target. An export goes on while its screen is away, and can be cancelled once that is back. */
const running = shallowReactive(new Map<string, AbortController>())

/** A target's export. A failure is shown. */
export function useExport(
  target: string,
  work: (signal: AbortSignal) => Promise<void>,
): { isRunning: Ref<boolean>; toggle: () => Promise<void> } {
  async function toggle(): Promise<void> {
    running.get(target)?.abort()
    if (running.has(target)) return
    const controller = new AbortController()
    running.set(target, controller)
    try {
      await work(controller.signal)
    } catch (error) {
      if (!controller.signal.aborted) useNotices().notify(reasonOf(error), 'bad')
    }
    running.delete(target)
  }
  return { isRunning: computed(() => running.has(target)), toggle }
}
