import { createSharedComposable } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { Problem } from '@/core/messages/problem'
import { callerFor, type TaskCaller } from '@/jobs/runner'
import { keptChoice } from '@/studio/widgets/kept'
import { useLatest, type Latest } from '@/studio/workbench/latest'
import { useWorkbench } from '@/studio/workbench'
import { crossword, type CrosswordTasks } from '..'
import { cursorAt } from '../board/grid/cursor'
import { usePattern } from '../board/grid/pattern'
import type { Survey } from '../engine/fill/advice'
import type { Params } from '../engine/generate/params'
import type { AnswerFacts, WordCounts } from '../engine/words/tasks'
import { cluesOf, type DraftClue } from '../rules/draft'
import { WHITE } from '../rules/model'
import { answerOf, type Entry } from '../rules/entries/numbering'
import { runsOf } from '../rules/entries/puzzle-numbering'
import { rulesOf } from '../rules/checks/styles'
import { useFilling, type Filling } from './fill/filling'
import { useSelection, type Selection } from './board/selection'
import { jobOf, type CrosswordWorkbench } from './workbench'

export const WORDS_TAB = 'crossword-tab-words'

const FEW_CELLS = 30

/** What the crossword's panels share. */
export interface CrosswordBench extends CrosswordWorkbench, Selection {
  /** Asks the runner that answers edits. */
  readonly ask: TaskCaller<CrosswordTasks>
  readonly entries: ComputedRef<readonly Entry[]>
  /** The clue of each entry. */
  readonly clues: ComputedRef<readonly (DraftClue | undefined)[]>
  /** The grid has no letter and no block yet. */
  readonly untouched: ComputedRef<boolean>
  readonly survey: Latest<Survey & { readonly related: readonly Problem[] }>
  /** Forms of one word, if the style forbids them. */
  readonly related: ComputedRef<readonly Problem[]>
  /** Much of the grid is in dead slots, as while the blocks are still being placed. Marking them all would say nothing. */
  readonly tooOpen: ComputedRef<boolean>
  /** The score and the known clues of each answer in the grid. */
  readonly facts: Latest<ReadonlyMap<string, AnswerFacts>>
  readonly wordCount: Latest<WordCounts>
  readonly filling: Filling
  /** A word that the grid shows in the selected entry, without taking it. */
  readonly trial: Ref<string | undefined>
  /** Where the keyboard was last sent. Each request is a new object. */
  readonly focus: Ref<{ on: 'grid' | 'clue' } | undefined>
  readonly sourceView: Ref<'clues' | 'lists' | 'setup'>
  readonly tune: (fields: Partial<Params>) => void
}

const benchOf = createSharedComposable(createBench)

export function useCrosswordBench(): CrosswordBench {
  return benchOf(useWorkbench(crossword))
}

function createBench(workbench: CrosswordWorkbench): CrosswordBench {
  const { draft, params, revealed } = workbench
  const ask = callerFor<CrosswordTasks>(workbench.analysisRunner, workbench.kind)
  const grid = computed(() => draft.value.grid)
  const bars = computed(() => draft.value.bars)
  const labels = computed(() => draft.value.labels)
  const pattern = usePattern(() => grid.value)
  const entries = computed(() => runsOf({ grid: pattern.value, bars: bars.value, labels: labels.value }))
  const untouched = computed(() => grid.value.every((cells) => cells.every((cell) => cell === WHITE)))
  const selection = useSelection(draft, entries)

  const survey = useLatest(() => {
    if (untouched.value || rulesOf(draft.value).loose) return undefined
    const job = jobOf(draft.value, params.value)
    return {
      key: JSON.stringify(job),
      scope: `${grid.value.length} ${grid.value[0].length}`,
      ask: (signal: AbortSignal) => ask('survey', job, signal),
    }
  })
  const related = computed(() =>
    rulesOf(draft.value).unique === 'forms' ? (survey.answer.value?.related ?? []) : [],
  )
  const tooOpen = computed(() => {
    const deadCells = survey.answer.value?.heat.flat().filter((choices) => choices === 0).length ?? 0
    return deadCells > FEW_CELLS && 3 * deadCells > grid.value.length * grid.value[0].length
  })
  const facts = useLatest(() => {
    const answers = entries.value.flatMap((entry) => answerOf(grid.value, entry) ?? [])
    const input = { words: params.value.words, answers }
    return {
      key: JSON.stringify(input),
      ask: async (signal: AbortSignal) =>
        new Map((await ask('describeAnswers', input, signal)).map((each) => [each.answer, each])),
    }
  })
  const wordCount = useLatest(() => {
    const { words } = params.value
    return { key: JSON.stringify(words), ask: (signal: AbortSignal) => ask('countWords', { words }, signal) }
  })

  watch(revealed, (place) => {
    if (place?.type !== 'cells' || place.cells.length === 0) return
    const [first, second] = [place.cells[0], place.cells.at(1)]
    selection.moveTo(cursorAt(entries.value, first, second?.[1] === first[1] ? 'down' : 'across'))
  })

  return {
    ...workbench,
    ...selection,
    ask,
    entries,
    clues: computed(() => cluesOf(draft.value, entries.value)),
    untouched,
    survey,
    related,
    tooOpen,
    facts,
    wordCount,
    filling: useFilling(workbench),
    trial: shallowRef(),
    focus: shallowRef(),
    sourceView: keptChoice('crossword-view', ['clues', 'lists', 'setup']),
    tune: (fields) => workbench.setParams({ ...params.value, ...fields }),
  }
}
