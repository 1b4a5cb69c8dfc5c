import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { InputError, message, reasonOf } from '@/core/message'
import { EMPTY_PROJECT, writeProject, type Project } from '@/documents/project'
import { readDocument } from '@/documents/read'
import type { PuzzleRecord } from '@/documents/records'
import type { FileName, Outcome, TextFile } from '@/host/bridge'
import { kinds } from '@/kinds'
import { bridge } from '../bridge'
import { t } from '../kit/i18n'
import { useNotices } from './notices'
import { useProject } from './project'
import { puzzleFromRecord } from './puzzles'

export const useFiles = defineStore('files', () => {
  const store = useProject()
  const { notify, settle } = useNotices()
  /** Where the project came from. Only a project file has a path: a bundle is never saved over. */
  const source = shallowRef<{ name: string; path?: string }>()
  const saved = shallowRef(EMPTY_PROJECT)

  const name = computed(() => source.value?.name.replace(/\.[^.]*$/, '') ?? t('project-untitled'))
  const unsaved = computed(() => store.project !== saved.value)
  const isOpen = computed(() => source.value !== undefined || unsaved.value || store.selected !== undefined)

  function begin(project: Project, from?: { name: string; path?: string }): void {
    store.load(project)
    saved.value = project
    source.value = from
  }

  async function saveTo(path?: string): Promise<boolean> {
    const { project } = store
    store.endGesture()
    const request = { type: 'project', text: writeProject(project), path, suggestedName: name.value } as const
    const file = settle(await bridge.saveFile(request))
    if (!file) return false
    source.value = file
    saved.value = project
    await bridge.rememberFile(file.path)
    return true
  }

  const save = (): Promise<boolean> => saveTo(source.value?.path)

  /** Whether the project may go: it is saved, or the user gives it up. */
  async function mayLeave(): Promise<boolean> {
    if (!unsaved.value) return true
    const answer = await bridge.askToSave(name.value)
    return answer === 'save' ? save() : answer === 'discard'
  }

  function projectFrom(records: readonly PuzzleRecord[], file: FileName): Project {
    const taken = new Set<string>()
    const puzzles = records.flatMap((record) =>
      record.type === 'good' ? [puzzleFromRecord(record, taken)] : [],
    )
    const bad = records.filter((record) => record.type === 'bad')
    if (puzzles.length === 0) throw new InputError(bad.at(0)?.error ?? message('document-no-puzzles'))
    if (bad.length > 0)
      notify(message('open-partly', { file: file.name, count: bad.length, detail: bad[0].error }), 'bad')
    return { ...EMPTY_PROJECT, puzzles }
  }

  async function open(outcome: Outcome<TextFile>): Promise<void> {
    const file = settle(outcome)
    if (!file) return
    try {
      const document = readDocument(kinds, file.text, file.name)
      if (document.type === 'project') begin(document.project, { name: file.name, path: file.path })
      else begin(projectFrom(document.records, file), { name: file.name })
      await bridge.rememberFile(file.path)
    } catch (error) {
      notify(message('place', { place: file.name, detail: reasonOf(error) }), 'bad')
    }
  }

  return {
    name,
    unsaved,
    isOpen,
    begin,
    save,
    saveAs: (): Promise<boolean> => saveTo(),
    async newProject(): Promise<void> {
      if (await mayLeave()) begin(EMPTY_PROJECT)
    },
    async chooseAndOpen(): Promise<void> {
      if (await mayLeave()) await open(await bridge.chooseFile('puzzles'))
    },
    async openPath(path: string): Promise<void> {
      if (await mayLeave()) await open(await bridge.readFile(path))
    },
    async close(): Promise<void> {
      if (await mayLeave()) await bridge.closeWindow()
    },
  }
})
