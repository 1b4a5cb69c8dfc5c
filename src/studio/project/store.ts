import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { amend, record, redo, startHistory, undo, type History } from '@/core/history'
import { EMPTY_PROJECT, type Project, type ProjectPuzzle } from '@/documents/project'
import { useView } from '../shell/view'

/** A longer pause in typing or dragging begins a new step of the history. */
const GESTURE_PAUSE_MS = 1000

/** The one document, immutable, with its one history. */
export const useProject = defineStore('project', () => {
  const history = shallowRef(startHistory(EMPTY_PROJECT))
  const selectedId = ref<string>()
  let gesture: { name: string; at: number } | undefined

  const project = computed(() => history.value.present)
  const selected = computed(
    (): ProjectPuzzle | undefined =>
      project.value.puzzles.find(({ id }) => id === selectedId.value) ?? project.value.puzzles.at(0),
  )

  function load(loaded: Project): void {
    history.value = startHistory(loaded)
    selectedId.value = undefined
    endGesture()
  }

  function change(next: Project, name?: string, pause = GESTURE_PAUSE_MS): void {
    const now = performance.now()
    const continues = gesture !== undefined && gesture.name === name && now - gesture.at < pause
    history.value = (continues ? amend : record)(history.value, next)
    gesture = name === undefined ? undefined : { name, at: now }
  }

  function endGesture(): void {
    gesture = undefined
  }

  function update(id: string, fields: Partial<ProjectPuzzle>, name?: string, pause?: number): void {
    const puzzles = project.value.puzzles.map((puzzle) =>
      puzzle.id === id ? { ...puzzle, ...fields } : puzzle,
    )
    change({ ...project.value, puzzles }, name && `${id} ${name}`, pause)
  }

  function add(puzzle: ProjectPuzzle): void {
    change({ ...project.value, puzzles: [...project.value.puzzles, puzzle] })
    selectedId.value = puzzle.id
    useView().workspace = 'design'
  }

  function remove(id: string): void {
    const index = project.value.puzzles.findIndex((puzzle) => puzzle.id === id)
    const puzzles = project.value.puzzles.toSpliced(index, 1)
    if (selected.value?.id === id) selectedId.value = puzzles.at(Math.min(index, puzzles.length - 1))?.id
    change({ ...project.value, puzzles })
  }

  async function attach(name: string, text: string): Promise<string> {
    // The same as `hashText`, but off the window's thread: a word list may be very large.
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
    const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('')
    const { attachments } = project.value
    // An attachment alone changes nothing that shows, so it is no step of its own.
    if (!attachments.some((attachment) => attachment.hash === hash)) {
      history.value = amend(history.value, {
        ...project.value,
        attachments: [...attachments, { hash, name, text }],
      })
    }
    return hash
  }

  /** Moves through the history, and shows the puzzle that this changes. */
  function travel(move: (from: History<Project>) => History<Project>): void {
    const before = new Set(project.value.puzzles)
    history.value = move(history.value)
    selectedId.value = project.value.puzzles.find((puzzle) => !before.has(puzzle))?.id ?? selectedId.value
    endGesture()
  }

  return {
    project,
    selected,
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    select: (id: string): void => void (selectedId.value = id),
    undo: (): void => travel(undo),
    redo: (): void => travel(redo),
    load,
    change,
    endGesture,
    update,
    add,
    remove,
    attach,
  }
})
