import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { message, reasonOf, type Message } from '@/core/message'
import type { Imprint } from '@/documents/project'
import { readBundle, type Bundle } from '@/documents/read-bundle'
import { textOf, type OpenedFile, type Outcome } from '@/host/bridge'
import { kinds } from '@/kinds'
import { bridge } from '../bridge'
import { useFiles } from '../state/files'
import { useNotices } from '../state/notices'
import { useProject } from '../state/project'
import { fallbackTitleOf } from '../state/puzzles'
import { sift, type Sifted } from '../state/readiness'
import { useView } from '../state/view'

/** What a target publishes. */
export interface Edition extends Omit<Bundle, 'contentHash'> {
  /** For suggesting file names. */
  readonly name: string
}

interface Withheld {
  readonly name: string | Message
  readonly reason: Message
}

/** What the Publish workspace works on: the project's puzzles that pass the gates, or a bundle. */
export const usePublishing = defineStore('publishing', () => {
  const store = useProject()
  const { notify, settle } = useNotices()
  const target = ref<string>()
  /** The gates run only while someone is looking. */
  const isShown = ref(false)
  const progress = ref({ done: 0, total: 0 })
  const sifted = shallowRef<Sifted>()
  const chosen = shallowRef<{ name: string; entries: Bundle['entries']; imprint: Imprint }>()

  const imprint = computed(() => chosen.value?.imprint ?? store.project.imprint ?? {})
  const ready = computed(() => sifted.value?.ready.map(({ entry }) => entry))
  const edition = computed((): Edition | undefined => {
    const { title, authors, version } = imprint.value
    const entries = chosen.value?.entries ?? ready.value
    const name = chosen.value?.name.replace(/(\.bundle)?\.[^.]*$/, '') ?? useFiles().name
    return entries && { name, header: { title, authors, version }, entries }
  })
  const withheld = computed((): Withheld[] =>
    (chosen.value ? [] : (sifted.value?.withheld ?? [])).map(({ puzzle, reason }) => ({
      name: puzzle.title || fallbackTitleOf(puzzle),
      reason,
    })),
  )

  watch(
    () => (isShown.value && !chosen.value ? store.project.puzzles : undefined),
    async (puzzles, _before, onCleanup) => {
      sifted.value = undefined
      if (!puzzles) return
      const work = new AbortController()
      onCleanup(() => work.abort())
      progress.value = { done: 0, total: puzzles.length }
      const result = await sift(puzzles, work.signal, () => progress.value.done++)
      if (!work.signal.aborted) sifted.value = result
    },
  )

  // Whoever opens a project means to publish that, and not a bundle chosen before.
  store.$onAction(({ name }) => {
    if (name === 'load') chosen.value = undefined
  })

  /** A project keeps the change. A bundle's file is left as it is. */
  function describe(change: Imprint): void {
    const next = { ...imprint.value, ...change }
    if (chosen.value) chosen.value = { ...chosen.value, imprint: next }
    else store.change({ ...store.project, imprint: next })
  }

  /** Turns to the Publish workspace, with a bundle in place of the project's puzzles. */
  function showBundle(name: string, { header, entries }: Omit<Bundle, 'contentHash'>): void {
    chosen.value = { name, entries, imprint: { ...header, targets: imprint.value.targets } }
    useView().workspace = 'publish'
  }

  function open(outcome: Outcome<OpenedFile>): void {
    const file = settle(outcome)
    if (!file) return
    try {
      showBundle(file.name, readBundle(kinds, textOf(file), file.name))
    } catch (error) {
      notify(message('place', { place: file.name, detail: reasonOf(error) }), 'bad')
    }
  }

  return {
    target,
    isShown,
    progress,
    imprint,
    edition,
    withheld,
    bundleName: computed(() => chosen.value?.name),
    describe,
    /** Keeps a target's choices. It finds them again in `imprint.targets`. */
    remember: (id: string, choices: unknown): void =>
      describe({ targets: { ...imprint.value.targets, [id]: choices } }),
    showBundle,
    /** Shows a bundle file that the user chose earlier, such as a batch's result. */
    showFile: async (path: string): Promise<void> => open(await bridge.readFile(path)),
    chooseBundle: async (): Promise<void> => open(await bridge.chooseFile('bundle')),
    showProject: (): void => void (chosen.value = undefined),
  }
})
