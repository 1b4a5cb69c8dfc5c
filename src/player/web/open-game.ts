import { useEventListener } from '@vueuse/core'
import { shallowRef, type ShallowRef } from 'vue'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import { withPreferences } from '../game/preferences'
import { readSaveText } from '../game/read-progress'
import { openSession, type Progress, type Session } from '../game/session'
import { inSlices } from '../game/slices'
import type { Playable } from '../kit/playable'
import { playableOf } from '../playables'
import type { Listed } from './collection'
import { puzzleOfSave } from './contents'
import { GameKeeper } from './game-keeper'
import type { ProgressStore } from './progress-store'

const MAX_SAVE_BYTES = 64 << 20

interface OpenGame {
  readonly puzzle: Listed
  readonly session: Session
  /** Differs from that of every game opened before. */
  readonly number: number
}

export interface GameOpener {
  readonly current: ShallowRef<OpenGame | undefined>
  readonly opening: ShallowRef<boolean>
  /** Why no game could be opened. */
  readonly failure: ShallowRef<Message | undefined>
  /** Without a puzzle it leaves the game. */
  open(puzzle?: Listed): Promise<void>
  load(file: File): Promise<void>
}

export function playableFor({ puzzle }: Listed): Playable {
  const playable = playableOf(puzzle.kind)
  if (!playable) throw new Error(`The player lacks the kind ${puzzle.kind}`)
  return playable
}

function sessionOf(listed: Listed, progress?: Progress): Promise<Session> {
  return inSlices(openSession(playableFor(listed), listed, listed, progress))
}

/** The one game that is open on the page. */
export function useOpenGame(puzzles: readonly Listed[], store: ProgressStore): GameOpener {
  const current = shallowRef<OpenGame>()
  const opening = shallowRef(false)
  const failure = shallowRef<Message>()
  let keeper: GameKeeper | undefined
  let turn = 0

  function catchUp(): void {
    store.refresh()
    keeper?.catchUp()
  }
  // A page that was frozen, or is back from the history, has missed storage events.
  useEventListener(window, ['storage', 'pageshow', 'focus'], catchUp)
  useEventListener(window, 'pagehide', () => keeper?.keep())
  useEventListener(document, 'visibilitychange', () => (document.hidden ? keeper?.keep() : catchUp()))

  function show(next: OpenGame | undefined): void {
    keeper?.close()
    keeper = next && new GameKeeper(store, next.puzzle, next.session)
    opening.value = false
    failure.value = undefined
    current.value = next
  }

  async function resume(puzzle: Listed): Promise<Session> {
    const { progress, attempt } = store.progressOf(puzzle)
    const resumed = typeof progress === 'object' && (await sessionOf(puzzle, progress).catch(() => undefined))
    const session = resumed || withPreferences(await sessionOf(puzzle))
    session.attempt = attempt
    if (!resumed && progress !== 'none') {
      session.notice.value = message(progress === 'newer' ? 'web-newer' : 'web-damaged')
    }
    return session
  }

  async function open(puzzle?: Listed): Promise<void> {
    const number = ++turn
    show(undefined)
    if (!puzzle) return
    opening.value = true
    try {
      const session = await resume(puzzle)
      if (number === turn) show({ puzzle, session, number })
    } catch (error) {
      if (number !== turn) return
      opening.value = false
      failure.value = reasonOf(error)
    }
  }

  /** The save's puzzle is opened first, so that the player sees the game that it would replace. */
  async function load(file: File): Promise<void> {
    const number = ++turn
    try {
      if (file.size > MAX_SAVE_BYTES) throw new InputError(message('play-save-other-format'))
      const save = readSaveText(await file.text())
      const puzzle = puzzleOfSave(puzzles, save, (listed) => playableFor(listed).play)
      if (!puzzle) throw new InputError(message('web-save-elsewhere'))
      const saved = await sessionOf(puzzle, save.progress)
      const shown = current.value?.puzzle === puzzle ? current.value.session : undefined
      const session = shown ?? (await resume(puzzle))
      if (number !== turn) return
      if (!shown) show({ puzzle, session, number })
      const replace = (): void => session.replaceWith(saved)
      const holdsOnlyTick = !session.started.value && store.isFinished(puzzle)
      if (holdsOnlyTick || session.wouldLoseTo(saved))
        session.pendingLoad.value = { file: file.name, replace }
      else replace()
    } catch (error) {
      const refusal = message('play-save-refused', { file: file.name, reason: reasonOf(error) })
      if (current.value) current.value.session.notice.value = refusal
      else failure.value = refusal
    }
  }

  return { current, opening, failure, open, load }
}
