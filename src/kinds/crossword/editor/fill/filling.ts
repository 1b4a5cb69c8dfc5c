import { computed, nextTick, onScopeDispose, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { cellKey, cellsOf, type Cell } from '@/core/grid/cells'
import { reasonOf, type Message } from '@/core/messages'
import { callerFor } from '@/jobs/runner'
import type { CrosswordTasks } from '../..'
import type { Quality } from '../../engine/tasks'
import type { Draft } from '../../rules/draft'
import { applyFill, isLocked } from '../../rules/edits'
import { isLetter, type Grid } from '../../rules/model'
import { answerOf, type Entry } from '../../rules/entries/numbering'
import { sharedFill } from '../../shared-fill'
import { emptyCells, fillAgain, refillAround, type Attempt, type Search } from './refill'
import { themedDraft } from './themed-draft'
import { jobOf, type CrosswordWorkbench } from '../workbench'

export type FillReport =
  | Attempt['outcome']
  | { readonly status: 'cancelled' | 'no-pattern' }
  | { readonly status: 'refused'; readonly reason: Message }

export interface Filling {
  readonly running: ComputedRef<boolean>
  /** How the last search ended. The next edit to the grid or the words clears it. */
  readonly report: Ref<FillReport | undefined>
  readonly quality: Ref<Quality>
  readonly fill: (region?: readonly Cell[]) => void
  /** What `another` would replace: a region's unlocked letters; else those that fills put in; else a full grid's. */
  readonly replaceable: (region?: readonly Cell[]) => Cell[]
  readonly another: (region?: readonly Cell[]) => void
  readonly ban: (entry: Entry) => void
  /** Repeats the last search with more work allowed. */
  readonly persist: () => void
  /** Replaces the grid with a pattern of blocks made to the Tune settings. */
  readonly newPattern: () => void
  readonly cancel: () => void
}

const BRIEF_BUDGET = 50_000_000
const FIRST_BUDGET = 1_000_000_000
const PERSISTENCE = 10

function letterKey(grid: Grid, [row, column]: Cell): string {
  return `${row} ${column} ${grid[row][column]}`
}

/** Long searches for one puzzle, one at a time. Each that succeeds is one step of the undo history. */
export function useFilling(workbench: CrosswordWorkbench): Filling {
  const { draft, params, seed } = workbench
  const call = callerFor<CrosswordTasks>(workbench.backgroundRunner, workbench.kind)
  const spare = callerFor<CrosswordTasks>(workbench.spareRunner, workbench.kind)
  const job = shallowRef<AbortController>()
  const report = shallowRef<FillReport>()
  const quality = shallowRef<Quality>('good')
  let searches = 0
  let repeat: (() => void) | undefined
  /** Each letter that a fill has put in a cell. Unlike a list of cells, this stays true through undo. */
  const machineMade = new Set<string>()

  const nextSeed = (): string => `${seed.value} ${searches++}`

  function stop(): void {
    job.value?.abort()
    job.value = undefined
    report.value = undefined
  }
  // A search is for the grid as it was. Clues may be written meanwhile.
  watch(
    [
      () => draft.value.grid,
      () => draft.value.bars,
      () => draft.value.locks,
      () => draft.value.banned,
      params,
    ],
    stop,
    { flush: 'sync' },
  )
  onScopeDispose(stop)

  async function run(
    work: (signal: AbortSignal) => Promise<{ change?: Partial<Draft>; report?: FillReport }>,
  ): Promise<void> {
    stop()
    const { signal } = (job.value = new AbortController())
    const result = await work(signal).catch((error: unknown) => ({
      change: undefined,
      report: { status: 'refused', reason: reasonOf(error) } as const,
    }))
    if (signal.aborted) return
    job.value = undefined
    if (result.change) workbench.edit({ ...draft.value, ...result.change })
    // The edit reaches `draft` with the next render, and clears the report as it does.
    await nextTick()
    report.value = result.report
  }

  function attempt(plan: (search: Search) => Promise<Attempt>, budget = FIRST_BUDGET): void {
    repeat = (): void => attempt(plan, Math.min(budget * PERSISTENCE, Number.MAX_SAFE_INTEGER))
    void run(async (signal) => {
      const { cleared, outcome } = await plan((start, region, brief) =>
        sharedFill(
          [call, spare],
          {
            ...jobOf(start, params.value),
            region: region && [...region],
            seed: nextSeed(),
            quality: quality.value,
            budget: brief ? BRIEF_BUDGET : budget,
          },
          signal,
        ),
      )
      const { banned } = cleared
      if (outcome.status !== 'filled')
        return { report: outcome, change: banned === draft.value.banned ? undefined : { banned } }
      const { grid } = applyFill(cleared, outcome.grid)
      for (const cell of emptyCells(cleared.grid)) machineMade.add(letterKey(grid, cell))
      return { report: outcome, change: { grid, banned } }
    })
  }

  function replaceable(region?: readonly Cell[]): Cell[] {
    const { grid, locks } = draft.value
    const locked = new Set(locks.map(cellKey))
    const letters = (region ?? cellsOf(grid)).filter(
      (cell) => isLetter(grid[cell[0]][cell[1]]) && !locked.has(cellKey(cell)),
    )
    const filled = letters.filter((cell) => machineMade.has(letterKey(grid, cell)))
    return region || (filled.length === 0 && emptyCells(grid).length === 0) ? letters : filled
  }

  return {
    running: computed(() => job.value !== undefined),
    report,
    quality,
    replaceable,
    fill(region) {
      const cleared = draft.value
      if (emptyCells(cleared.grid, region).length === 0) return
      attempt(async (search) => ({ cleared, outcome: await search(cleared, region) }))
    },
    another(region) {
      const cells = replaceable(region)
      if (cells.length === 0) return
      attempt((search) => fillAgain(draft.value, region ?? cells, search))
    },
    ban(entry) {
      const answer = answerOf(draft.value.grid, entry)
      if (answer === undefined || entry.cells.every((cell) => isLocked(draft.value, cell))) return
      const banned = [...new Set([...draft.value.banned, answer])]
      // Mending a corner of a finished grid must not narrow the next fill to that corner.
      for (const cell of replaceable()) machineMade.add(letterKey(draft.value.grid, cell))
      attempt((search) => refillAround({ ...draft.value, banned }, entry, search))
    },
    persist: () => repeat?.(),
    newPattern: () =>
      void run(async (signal) => {
        const theme = params.value.theme.map(({ answer }) => answer)
        const grid = await call('pattern', { ...params.value, theme, seed: nextSeed() }, signal)
        if (!grid) return { report: { status: 'no-pattern' } }
        machineMade.clear()
        return { change: themedDraft(draft.value, grid, params.value) }
      }),
    cancel() {
      if (!job.value) return
      stop()
      report.value = { status: 'cancelled' }
    },
  }
}
