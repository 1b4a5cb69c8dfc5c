import { defineStore } from 'pinia'
import { ref, shallowReactive, shallowRef } from 'vue'
import type { Candidate } from '@/core/gates'
import { hashValue } from '@/core/hash'
import type { AnyPuzzle } from '@/core/kind'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import { isSamePuzzle } from '@/core/play/same-puzzle'
import type { PuzzleOrigin } from '@/core/play/saved-game'
import { parseJson } from '@/documents/parsing/json'
import { standingRecipe, type ProjectPuzzle } from '@/documents/project'
import { readPlayed } from '@/documents/played/save'
import { textOf } from '@/bridge/requests'
import { callerFor } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { freshSeed } from '@/jobs/fresh-seed'
import { kinds } from '@/kinds'
import { withPreferences } from '@/player/game/preferences'
import { openSession, type Progress, type Session } from '@/player/game/session'
import { inSlices } from '@/player/game/slices'
import { playableOf } from '@/player/playables'
import { bridge } from '../../bridge'
import { backgroundRunner } from '../../jobs/runners'
import { useNotices } from '../../shell/notices'
import { useProject } from '../../project/store'
import { compiledOf, kindOf } from '../../project/puzzles'

export interface Trial {
  readonly candidate: Candidate<AnyPuzzle>
  readonly session: Session
  /** Differs from that of every other trial. */
  readonly number: number
}

/** The play-tests of the project's puzzles. None of this is in the document or its history. */
export const usePlayTests = defineStore('play-tests', () => {
  const store = useProject()
  const { notify, settle } = useNotices()
  /** By the id of the draft. A guest stands in for it: a puzzle that was generated or loaded here. */
  const drafts = shallowReactive(new Map<string, Trial>())
  const guests = shallowReactive(new Map<string, Trial>())
  const isPhone = ref(false)
  const job = shallowRef<{ controller: AbortController; doing: Message }>()
  let serial = 0

  function cancel(): void {
    job.value?.controller.abort()
    job.value = undefined
  }

  /** One job at a time. A failure is shown, and changes nothing. */
  async function run(doing: Message, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    cancel()
    const controller = new AbortController()
    job.value = { controller, doing }
    try {
      await work(controller.signal)
    } catch (error) {
      if (!controller.signal.aborted) notify(reasonOf(error), 'bad')
    }
    if (!controller.signal.aborted) job.value = undefined
  }

  async function trialOf(
    candidate: Candidate<AnyPuzzle>,
    origin: PuzzleOrigin,
    signal: AbortSignal,
    progress?: Progress,
  ): Promise<Trial> {
    const { kind } = candidate.puzzle
    const playable = playableOf(kind)
    if (!playable) throw new InputError(message('played-no-rules', { kind: message(`${kind}-name`) }))
    const session = await inSlices(openSession(playable, candidate, origin, progress), signal)
    signal.throwIfAborted()
    return { candidate, session: progress ? session : withPreferences(session), number: serial++ }
  }

  /** Keeps the game of a draft that is as it was, and otherwise starts again. */
  async function follow(puzzle: ProjectPuzzle, candidate: Candidate<AnyPuzzle>): Promise<void> {
    const { id } = puzzle
    const title = puzzle.title || kindOf(puzzle).titleOf?.(puzzle.draft)
    const origin = { id, title, recipe: standingRecipe(puzzle) }
    const before = drafts.get(id)
    if (before && hashValue(before.candidate) === hashValue(candidate)) {
      before.session.origin.value = { ...before.session.origin.value, ...origin }
      return
    }
    guests.delete(id)
    drafts.delete(id)
    await run(message('playtest-opening'), async (signal) => {
      const trial = await trialOf(candidate, origin, signal)
      if (before?.session.started.value) trial.session.notice.value = message('play-restarted')
      drafts.set(id, trial)
    })
  }

  function playAnother(puzzle: ProjectPuzzle): Promise<void> {
    const shown = guests.get(puzzle.id)?.session.origin.value.recipe ?? standingRecipe(puzzle)
    const { kind, params } = shown ?? puzzle
    return run(message('playtest-generating'), async (signal) => {
      const order = { params, seed: freshSeed(), index: 0 }
      const result = await callerFor<CommonTasks>(backgroundRunner, kind)('generate', order, signal)
      if (result.type === 'refused') throw new InputError(result.reason)
      const { id, recipe, evidence, puzzle: made, solution } = result.entry
      const origin = { id, recipe, level: evidence.grade }
      guests.set(puzzle.id, await trialOf({ puzzle: made, solution }, origin, signal))
    })
  }

  /** A save of another puzzle plays as a guest. It finds a crossword's answers in the project, if they are there. */
  async function restore(puzzle: ProjectPuzzle): Promise<void> {
    const file = settle(await bridge.chooseFile('json'))
    if (!file) return
    await run(message('playtest-opening'), async (signal) => {
      try {
        const { stored, play, puzzle: saved } = readPlayed(kinds, parseJson(textOf(file)))
        const isSaved = (known?: Candidate<AnyPuzzle>): boolean =>
          known?.puzzle.kind === saved.kind && isSamePuzzle(play, stored, known)
        const own = drafts.get(puzzle.id)
        const known = [own?.candidate, guests.get(puzzle.id)?.candidate].find(isSaved) ?? inProject(stored.id)
        const answers = 'solution' in stored ? stored.solution : undefined
        const candidate = known && isSaved(known) ? known : { puzzle: saved, solution: answers }
        const isOwn = candidate === own?.candidate
        const trial = await trialOf(candidate, isOwn ? own.session.origin.value : stored, signal, stored)
        const replace = (): void => {
          guests.delete(puzzle.id)
          ;(isOwn ? drafts : guests).set(puzzle.id, trial)
        }
        const guest = guests.get(puzzle.id)
        const losesGuest =
          guest?.candidate === candidate
            ? guest.session.wouldLoseTo(trial.session)
            : guest?.session.started.value
        const shown = guest ?? own
        if (shown && (losesGuest || (isOwn && own.session.wouldLoseTo(trial.session)))) {
          shown.session.pendingLoad.value = { file: file.name, replace }
        } else replace()
      } catch (error) {
        throw new InputError(message('place', { place: file.name, detail: reasonOf(error) }))
      }
    })
  }

  function inProject(id: string): Candidate<AnyPuzzle> | undefined {
    const found = store.project.puzzles.find((puzzle) => puzzle.id === id)
    return found && compiledOf(found).candidate
  }

  return { drafts, guests, isPhone, job, follow, playAnother, restore, cancel }
})
