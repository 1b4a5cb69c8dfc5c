import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Kind } from '@/core/kind'
import { EMPTY_PROJECT } from '@/documents/project'
import { ZOOMS } from '@/bridge/requests'
import { COMMANDS, isHistoryCommand, type Command } from '@/bridge/commands'
import { steady } from '@/player/kit/steady'
import { useExchange } from '../project/exchange/exchange-store'
import { useHalfTyping } from '../widgets/half-typed'
import { interfaceLocale, t } from '../widgets/i18n'
import { useCase } from '../workspaces/qa/case-store'
import { useFiles } from '../project/files'
import { useGeneration } from '../workspaces/design/generation'
import { useProject } from '../project/store'
import { freshId, kindOf, newPuzzle } from '../project/puzzles'
import { useSettings } from './settings'
import { useView, type WorkspaceId } from './view'

/** What each command does, whether it comes from a menu, a key or a button. Undefined while it cannot run. */
type Actions = Record<Command, (() => unknown) | undefined>

/** The others would change what lies behind a dialog, and might take the dialog away with its text. */
const OVER_A_DIALOG: readonly Command[] = [
  'new-project',
  'open',
  'save',
  'save-as',
  'close',
  'zoom-in',
  'zoom-out',
  'zoom-reset',
]

/** A dialog with this mark shows part of the project, so Undo can be seen to work in it. */
const inProjectDialog = (): boolean => document.querySelector('dialog:modal[data-in-history]') !== null
const inDialog = (): boolean => document.querySelector('dialog:modal') !== null

export const useCommands = defineStore('commands', () => {
  const store = useProject()
  const files = useFiles()
  const generation = useGeneration()
  const view = useView()
  const exchange = useExchange()
  const settings = useSettings()

  function show(workspace: WorkspaceId): Actions[Command] {
    return view.offered.includes(workspace) ? (): unknown => (view.workspace = workspace) : undefined
  }

  function zoomTo(zoom: number | undefined): Actions[Command] {
    return zoom === undefined ? undefined : (): void => settings.prefer({ zoom })
  }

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
          // A title is published, so the copy of an untitled puzzle is not given one.
          const title = puzzle.title && t('puzzle-copy', { title: puzzle.title })
          store.add({ ...puzzle, id: freshId(kindOf(puzzle)), title, signOff: undefined })
        }),
      'delete-puzzle': puzzle && (() => store.remove(puzzle.id)),
      'previous-step': step && (() => step.value--),
      'next-step': step && (() => step.value++),
      'show-design': show('design'),
      'show-play': show('play'),
      'show-qa': show('qa'),
      'show-batch': show('batch'),
      'show-publish': show('publish'),
      palette: () => (view.aid = 'palette'),
      about: () => (view.aid = 'about'),
      shortcuts: () => (view.aid = 'shortcuts'),
      'zoom-in': zoomTo(ZOOMS.find((zoom) => zoom > settings.current.zoom)),
      'zoom-out': zoomTo(ZOOMS.findLast((zoom) => zoom < settings.current.zoom)),
      'zoom-reset': zoomTo(1),
    }
  })

  async function run(command: Command): Promise<void> {
    const worksOverDialog = isHistoryCommand(command) ? inProjectDialog() : OVER_A_DIALOG.includes(command)
    if (inDialog() && !worksOverDialog) return
    // A name that is still being typed belongs in what is saved, exported or generated.
    await useHalfTyping().commit()
    await actions.value[command]?.()
  }

  async function addBlank(kind: Kind): Promise<void> {
    if (inDialog()) return
    await useHalfTyping().commit()
    store.add(newPuzzle(kind, kind.blankDraft(interfaceLocale())))
    view.designMode = 'edit'
  }

  /** A sample that is only looked at leaves nothing to save. An open project gains it. */
  function startPuzzle(kind: Kind, draft: unknown, title?: string): void {
    const puzzle = newPuzzle(kind, draft, title)
    if (files.isOpen) store.add(puzzle)
    else files.begin({ ...EMPTY_PROJECT, puzzles: [puzzle] })
    view.designMode = 'edit'
  }

  const enabled = steady(() => COMMANDS.filter((command) => actions.value[command]))
  return { enabled, run, addBlank, startPuzzle }
})
