import { computed, inject, onUnmounted, provide, shallowRef, type ComputedRef, type InjectionKey } from 'vue'
import { message, reasonOf } from '@/core/messages'
import type { ProjectPuzzle } from '@/documents/project'
import { bridge } from '../../bridge'
import { WORKBENCH, type Workbench } from '../../workbench'
import { useAnalysis } from './analysis'
import { analysisRunner, backgroundRunner, spareRunner } from '../../jobs/runners'
import { useGeneration } from './generation'
import { useNotices } from '../../shell/notices'
import { useProject } from '../../project/store'
import { compiledOf } from '../../project/puzzles'
import { useView } from '../../shell/view'

const PUZZLE: InjectionKey<ComputedRef<ProjectPuzzle>> = Symbol('puzzle')

/** Makes the workbench of one puzzle, for the panels below the calling component. */
export function provideWorkbench(puzzle: ComputedRef<ProjectPuzzle>): void {
  const store = useProject()
  const generation = useGeneration()
  const view = useView()
  const { notify, settle } = useNotices()
  const { id, kind } = puzzle.value
  const analysis = useAnalysis(puzzle)

  view.scrubber = analysis
  onUnmounted(() => {
    if (view.scrubber === analysis) view.scrubber = undefined
  })

  provide(PUZZLE, puzzle)
  provide(WORKBENCH, {
    kind,
    draft: computed(() => puzzle.value.draft),
    edit(draft, gesture) {
      if (draft !== puzzle.value.draft) store.update(id, { draft }, gesture)
    },
    projectDrafts: computed(() =>
      store.project.puzzles.filter((other) => other.kind === kind).map(({ draft }) => draft),
    ),
    compiled: computed(() => compiledOf(puzzle.value)),
    params: computed(() => puzzle.value.params),
    seed: computed(() => puzzle.value.seed),
    setParams: (params) => generation.tune({ params }),
    ...analysis,
    revealed: shallowRef(),
    showTab: (title) => void (view.tab = title),
    analysisRunner,
    backgroundRunner,
    spareRunner,
    attachments: computed(() => store.project.attachments),
    attach: store.attach,
    async chooseTextFile(type = 'text') {
      const file = settle(await bridge.chooseFile(type))
      if (file?.text !== undefined) return { name: file.name, path: file.path, text: file.text }
      if (file) notify(message('place', { place: file.name, detail: message('file-not-text') }), 'bad')
      return undefined
    },
    async chooseTable(take) {
      const file = settle(await bridge.chooseFile('text'))
      if (!file) return
      await take(file).catch((error: unknown) =>
        notify(message('place', { place: file.name, detail: reasonOf(error) }), 'bad'),
      )
    },
    saveJsonFile: async (suggestedName, text, standsInFor) =>
      settle(await bridge.saveFile({ type: 'json', text, suggestedName, standsInFor }))?.name,
    notify,
  })
}

/** The workbench as the shell's own panels see it, knowing no kind. */
export function useAnyWorkbench(): Workbench {
  const workbench = inject(WORKBENCH)
  if (!workbench) throw new Error('No puzzle is selected')
  return workbench
}

/** The workbench's puzzle. Handed down as a prop, it would have every component on the way drawn at each key. */
export function useWorkbenchPuzzle(): ComputedRef<ProjectPuzzle> {
  const puzzle = inject(PUZZLE)
  if (!puzzle) throw new Error('No puzzle is selected')
  return puzzle
}
