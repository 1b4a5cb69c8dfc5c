import { defineStore } from 'pinia'
import { computed, nextTick } from 'vue'
import type { Kind } from '@/core/kind'
import { COMMANDS, type Command } from '@/host/commands'
import { useExchange } from '../exchange/exchange-store'
import { interfaceLocale, t } from '../kit/i18n'
import { useCase } from '../qa/case-store'
import { useFiles } from './files'
import { useGeneration } from './generation'
import { useProject } from './project'
import { fallbackTitleOf, freshId, kindOf, newPuzzle } from './puzzles'
import { useView } from './view'

/** What each command does, whether it comes from a menu, a key or a button. Undefined while it cannot run. */
type Actions = Record<Command, (() => unknown) | undefined>

export const useCommands = defineStore('commands', () => {
  const store = useProject()
  const files = useFiles()
  const generation = useGeneration()
  const view = useView()
  const exchange = useExchange()

  /** The project changes only where the change can be seen. */
  function projectHistory(): Partial<Actions> {
    if (view.workspace !== 'design' || view.exporting || exchange.exporting) return {}
    return { undo: store.canUndo ? store.undo : undefined, redo: store.canRedo ? store.redo : undefined }
  }

  const actions = computed((): Actions => {
    const puzzle = view.workspace === 'design' ? store.selected : undefined
    const history = view.ownHistory?.() ?? projectHistory()
    const step = view.scrubber?.step
    const tuning = (action: () => unknown): (() => unknown) | undefined =>
      puzzle &&
      (() => {
        view.tab = 'tab-tune'
        return action()
      })
    return {
      'new-project': files.newProject,
      open: () => files.chooseAndOpen('puzzles'),
      'open-report': () => files.chooseAndOpen('report'),
      'paste-report': () => {
        view.workspace = 'qa'
        useCase().pasting = true
      },
      save: files.isOpen ? files.save : undefined,
      'save-as': files.isOpen ? files.saveAs : undefined,
      export: store.selected && (() => (view.exporting = true)),
      'export-puzzle': exchange.canExport ? () => (exchange.exporting = store.selected) : undefined,
      close: files.close,
      undo: history.undo,
      redo: history.redo,
      generate: tuning(generation.generate),
      'generate-another': tuning(generation.generateAnother),
      'duplicate-puzzle':
        puzzle &&
        (() => {
          const title = t('puzzle-copy', { title: puzzle.title || fallbackTitleOf(puzzle) })
          store.add({ ...puzzle, id: freshId(kindOf(puzzle)), title, signOff: undefined })
        }),
      'delete-puzzle': puzzle && (() => store.remove(puzzle.id)),
      'previous-step': step && (() => step.value--),
      'next-step': step && (() => step.value++),
    }
  })

  async function run(command: Command): Promise<void> {
    // A name that is still being typed belongs in what is saved, exported or generated.
    const field = document.activeElement
    if (field instanceof HTMLElement && field.dataset.uncommitted) {
      field.blur()
      field.focus()
      await nextTick()
    }
    await actions.value[command]?.()
  }

  function addBlank(kind: Kind): void {
    store.add(newPuzzle(kind, kind.blankDraft(interfaceLocale())))
  }

  return { enabled: computed(() => COMMANDS.filter((command) => actions.value[command])), run, addBlank }
})
