import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { InputError, message, reasonOf } from '@/core/messages'
import type { Envelope } from '@/documents/bundle'
import { EMPTY_PROJECT, writeProject, type Project } from '@/documents/project'
import { readDocument, type Document } from '@/documents/read'
import { entryOf } from '@/documents/read-bundle'
import type { PuzzleRecord } from '@/documents/records'
import {
  textOf,
  type FileName,
  type OpenedFile,
  type FileOutcome,
  type Recovered,
  type Source,
} from '@/bridge/requests'
import type { FileType } from '@/bridge/file-types'
import { kinds } from '@/kinds'
import { bridge } from '../bridge'
import { openPuzzleFile, useExchange } from './exchange/exchange-store'
import { useHalfTyping } from '../widgets/half-typed'
import { t } from '../widgets/i18n'
import { hasUnfinishedWork } from '../widgets/kept'
import { openCaseFile } from '../workspaces/qa/case-store'
import { useNotices } from '../shell/notices'
import { openTable } from './open-table'
import { useProject } from './store'
import { puzzleFromRecord } from './puzzles'
import { useView } from '../shell/view'

/**
 * What an opener makes of a file: a document to take the project's place, `shown` if it has shown the file in a
 * workspace of its own and left the project alone, or nothing if the file is not its own. It may throw an `InputError`.
 */
type Opening = Document | 'shown' | undefined

/** Every file that is chosen, dropped or named on the command line goes to the first of these that takes it. */
const OPENERS: readonly ((file: OpenedFile) => Opening | Promise<Opening>)[] = [
  openPuzzleFile,
  openCaseFile,
  openTable,
  // This one takes anything, so it stays last.
  (file): Opening => readDocument(kinds, textOf(file), file.name),
]

export const useFiles = defineStore('files', () => {
  const store = useProject()
  const { notify, settle } = useNotices()
  const source = shallowRef<Source>()
  /** The project as it was opened or saved, unless that is no longer to be had. */
  const saved = shallowRef<Project | undefined>(EMPTY_PROJECT)
  /** The bundle that the project was opened from, whole. Exporting it again may replace that file. */
  const bundlePath = shallowRef<string>()
  const saving = shallowRef(false)
  /** Counts the projects that have been open. */
  let loads = 0

  const name = computed(() => source.value?.name.replace(/\.[^.]*$/, '') ?? t('project-untitled'))
  const unsaved = computed(() => store.project !== saved.value)
  const isOpen = computed(() => source.value !== undefined || unsaved.value || store.selected !== undefined)

  function begin(project: Project, from?: Source, bundle?: string): void {
    loads++
    bundlePath.value = bundle
    store.load(project)
    saved.value = project
    source.value = from
    useView().workspace = 'design'
  }

  function resume(recovered: Recovered): void {
    store.load(recovered.project)
    saved.value = recovered.unsaved ? undefined : recovered.project
    source.value = recovered.source
  }

  async function write(where: 'here' | 'elsewhere'): Promise<boolean> {
    const { project } = store
    const { path, stamp } = (where === 'here' && source.value) || {}
    const from = loads
    store.endGesture()
    saving.value = true
    const request = {
      type: 'project',
      text: writeProject(kinds, project),
      path,
      stamp,
      standsInFor: source.value?.path,
      suggestedName: name.value,
    } as const
    const file = settle(await bridge.saveFile(request).finally(() => (saving.value = false)))
    if (!file) return false
    // Another project may have been opened during a slow save, and must not take this one's file.
    if (loads === from) {
      source.value = file
      saved.value = project
    }
    await bridge.rememberFile(file.path)
    return true
  }

  /** Each save waits for the one before, whose stamp it needs. */
  let lastSave = Promise.resolve(true)
  function saveTo(where: 'here' | 'elsewhere'): Promise<boolean> {
    const next = (): Promise<boolean> => write(where)
    return (lastSave = lastSave.then(next, next))
  }

  const save = (): Promise<boolean> => saveTo('here')

  /** Whether the project may go: it is saved, or the user gives it up. */
  async function mayLeave(): Promise<boolean> {
    await useHalfTyping().commit()
    if (hasUnfinishedWork() && (await bridge.askToAbandon()) === 'cancel') return false
    if (!unsaved.value) return true
    const answer = await bridge.askToSave(name.value)
    return answer === 'save' ? save() : answer === 'discard'
  }

  function projectFrom(
    records: readonly PuzzleRecord[],
    bundle: Envelope | undefined,
    file: FileName,
  ): Project {
    const taken = new Set<string>()
    const puzzles = records.flatMap((record, at) => {
      if (record.type === 'bad') return []
      const { unknownKeys } = entryOf(record, bundle?.puzzles[at])
      return [{ ...puzzleFromRecord(record, taken), ...(unknownKeys && { unknownKeys }) }]
    })
    const bad = records.filter((record) => record.type === 'bad')
    if (puzzles.length === 0) throw new InputError(bad.at(0)?.error ?? message('document-no-puzzles'))
    if (bad.length > 0)
      notify(message('open-partly', { file: file.name, count: bad.length, detail: bad[0].error }), 'bad')
    return { ...EMPTY_PROJECT, puzzles, imprint: bundle?.header }
  }

  async function replaceProject(document: Document, file: OpenedFile): Promise<void> {
    const project =
      document.type === 'project' ? document.project : projectFrom(document.records, document.bundle, file)
    const isWholeBundle =
      document.type === 'records' && document.bundle?.puzzles.length === project.puzzles.length
    const before = saved.value
    if (!(await mayLeave())) return
    // If the user has just saved over this very file, what was read from it is out of date.
    if (saved.value === before || source.value?.path !== file.path)
      begin(
        project,
        document.type === 'project'
          ? { name: file.name, path: file.path, stamp: file.stamp }
          : { name: file.name },
        isWholeBundle ? file.path : undefined,
      )
    if (document.type === 'records' && document.losses?.length)
      useExchange().unread = { file: file.name, losses: document.losses }
    await bridge.rememberFile(file.path)
  }

  async function open(outcome: FileOutcome<OpenedFile>): Promise<void> {
    const file = settle(outcome)
    if (!file) return
    try {
      for (const opener of OPENERS) {
        const opened = await opener(file)
        if (opened === undefined) continue
        if (opened !== 'shown') await replaceProject(opened, file)
        return
      }
    } catch (error) {
      notify(message('place', { place: file.name, detail: reasonOf(error) }), 'bad')
    }
  }

  /** Files that arrive together open one after another, so that their questions do too. */
  let opening = Promise.resolve()

  return {
    name,
    unsaved,
    isOpen,
    source,
    bundlePath,
    saving,
    begin,
    resume,
    markUnsaved: (): void => void (saved.value = undefined),
    save,
    saveAs: (): Promise<boolean> => saveTo('elsewhere'),
    async newProject(): Promise<void> {
      if (await mayLeave()) begin(EMPTY_PROJECT)
    },
    chooseAndOpen: async (type: FileType): Promise<void> => open(await bridge.chooseFile(type)),
    openPath: (path: string): Promise<void> =>
      (opening = opening.then(async () => open(await bridge.readFile(path)))),
    async close(): Promise<void> {
      if (await mayLeave()) await bridge.closeWindow()
    },
  }
})
