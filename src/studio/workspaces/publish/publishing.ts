import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { message, reasonOf } from '@/core/messages'
import type { BundleHeader } from '@/documents/bundle'
import { isObject } from '@/documents/parsing/json'
import type { Imprint } from '@/documents/project'
import { textOf, type OpenedFile } from '@/bridge/requests'
import type { FileType } from '@/bridge/file-types'
import type { PublishRequest, SourceRequest } from '@/publish/tasks'
import { bridge } from '../../bridge'
import { interfaceLocale } from '../../widgets/i18n'
import { useFiles } from '../../project/files'
import { useNotices } from '../../shell/notices'
import { useProject } from '../../project/store'
import { useView } from '../../shell/view'
import { sourceOf, useProof } from './proving'
import { attach, publisher } from './publisher'
import { SCREEN_USES, type ScreenId } from './screens'

/** What a target's screen works on. */
export interface Publishable {
  /** For suggesting file names. */
  readonly name: string
  /** The file that the puzzles came from, if none of them is left out. */
  readonly replaces?: string
  readonly count: number
  readonly request: PublishRequest
}

interface Chosen {
  readonly name: string
  readonly path?: string
  readonly text: string
  readonly answers?: string
  readonly imprint: Imprint
}

export function requestFor(
  source: SourceRequest,
  { title, authors, version, unknownKeys }: Imprint = {},
): PublishRequest {
  return {
    ...source,
    header: { title, authors: authors && [...authors], version, unknownKeys },
    locale: interfaceLocale(),
  }
}

/** What the Publish workspace works on: the project's puzzles, or a bundle. */
export const usePublishing = defineStore('publishing', () => {
  const store = useProject()
  const { notify, settle } = useNotices()
  const screenId = ref<ScreenId>('pdf')
  const wantsDraft = ref(false)
  /** The gates run only while someone is looking. */
  const isShown = ref(false)
  const chosen = shallowRef<Chosen>()

  const use = computed(() => SCREEN_USES[screenId.value])
  const isDraft = computed(() => wantsDraft.value && use.value === 'pages')
  const imprint = computed(() => chosen.value?.imprint ?? store.project.imprint ?? {})
  const puzzles = computed(() => store.project.puzzles)
  const source = computed((): SourceRequest | undefined => {
    if (!isShown.value) return undefined
    if (chosen.value) return requestOf(chosen.value)
    return puzzles.value.length > 0 ? sourceOf(puzzles.value) : undefined
  })
  const proof = useProof(() => source.value)
  const tally = computed(() => proof.answer.value?.[isDraft.value ? 'draft' : use.value])
  const publishable = computed((): Publishable | undefined => {
    if (!source.value || !tally.value?.count) return undefined
    const files = useFiles()
    const origin = chosen.value ? chosen.value.path : files.bundlePath
    return {
      name: chosen.value?.name.replace(/(\.bundle)?\.[^.]*$/, '') ?? files.name,
      replaces: tally.value.withheld.length === 0 ? origin : undefined,
      count: tally.value.count,
      request: { ...requestFor(source.value, imprint.value), draft: isDraft.value },
    }
  })

  // Whoever opens a project means to publish that, and not a bundle chosen before.
  store.$onAction(({ name }) => {
    if (name !== 'load') return
    chosen.value = undefined
    wantsDraft.value = false
  })

  function requestOf({ name, text, answers }: Omit<Chosen, 'imprint'>): SourceRequest {
    return { source: attach(text), name: name.replace(/\.[^.]*$/, ''), answers: answers && attach(answers) }
  }

  /** A project keeps the change. A bundle's file is left as it is. */
  function describe(change: Imprint): void {
    const next = { ...imprint.value, ...change }
    if (chosen.value) chosen.value = { ...chosen.value, imprint: next }
    else store.change({ ...store.project, imprint: next })
  }

  /** Keeps a target's choices, beside any that this release does not know. It finds them in `imprint.targets`. */
  function remember(id: string, choices: unknown): void {
    const { targets } = imprint.value
    const before = targets?.[id]
    describe({
      targets: {
        ...targets,
        [id]: isObject(before) && isObject(choices) ? { ...before, ...choices } : choices,
      },
    })
  }

  /** Makes something of a file. A failure is shown, with the file's name. */
  async function reading(name: string, action: () => Promise<void> | void): Promise<void> {
    try {
      await action()
    } catch (error) {
      notify(message('place', { place: name, detail: reasonOf(error) }), 'bad')
    }
  }

  async function choose(
    type: FileType,
    take: (text: string, file: OpenedFile) => Promise<void> | void,
  ): Promise<void> {
    const file = settle(await bridge.chooseFile(type))
    if (file) await reading(file.name, () => take(textOf(file), file))
  }

  /** Turns to the Publish workspace, with a bundle in place of the project's puzzles. */
  function showBundle(bundle: Pick<Chosen, 'name' | 'path' | 'text'>): Promise<void> {
    return reading(bundle.name, async () => {
      const header: BundleHeader = await publisher('read', requestOf(bundle))
      chosen.value = { ...bundle, imprint: { ...header, targets: imprint.value.targets } }
      useView().workspace = 'publish'
    })
  }

  function addAnswers(): Promise<void> {
    return choose('json', async (answers) => {
      const bundle = chosen.value
      if (!bundle) return
      await publisher('read', requestOf({ ...bundle, answers }))
      chosen.value = { ...bundle, answers }
    })
  }

  return {
    screenId,
    use,
    wantsDraft,
    isShown,
    imprint,
    summary: proof.answer,
    isProving: proof.pending,
    failure: proof.failure,
    progress: proof.progress,
    tally,
    publishable,
    bundleName: computed(() => chosen.value?.name),
    describe,
    remember,
    choose,
    showBundle,
    addAnswers,
    chooseBundle: (): Promise<void> =>
      choose('bundle', (text, { name, path }) => showBundle({ name, path, text })),
    showProject: (): void => void (chosen.value = undefined),
  }
})
