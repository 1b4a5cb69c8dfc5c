import { shallowRef, watch, type ShallowRef } from 'vue'
import { InputError, message, reasonOf, type Message } from '@/core/message'
import { listen } from '../game/listen'
import { withPreferences } from '../game/preferences'
import { readSaveText } from '../game/read-progress'
import { openSession, type Progress, type Session } from '../game/session'
import { inSlices } from '../game/slices'
import { playableOf } from '../playables'
import type { Listed } from './collection'
import type { ProgressBook } from './progress-book'

const KEEP_DELAY_MS = 300
const MAX_SAVE_BYTES = 64 << 20

export interface Seat {
  readonly puzzle: Listed
  readonly session: Session
  /** Differs from that of every earlier seat. */
  readonly number: number
}

export interface Table {
  readonly seat: ShallowRef<Seat | undefined>
  readonly opening: ShallowRef<boolean>
  /** Why no game could be opened. */
  readonly failure: ShallowRef<Message | undefined>
  /** Without a puzzle it leaves the game. */
  open(puzzle?: Listed): Promise<void>
  load(file: File): Promise<void>
}

function sessionOf(listed: Listed, progress?: Progress): Promise<Session> {
  const playable = playableOf(listed.puzzle.kind)
  if (!playable) throw new Error(`The player lacks the kind ${listed.puzzle.kind}`)
  return inSlices(openSession(playable, listed, listed, progress))
}

/** The one game that is open, and the keeping of its progress. */
export function useTable(puzzles: readonly Listed[], book: ProgressBook): Table {
  const seat = shallowRef<Seat>()
  const opening = shallowRef(false)
  const failure = shallowRef<Message>()
  let turn = 0
  let timer: ReturnType<typeof setTimeout> | undefined
  let isChanged = false
  /** Another tab has stored this puzzle's game since. It is not overwritten, and is taken up on return. */
  let isOutdated = false
  let hasWarned = false

  function keep(): void {
    clearTimeout(timer)
    if (!seat.value || isOutdated) return
    const { puzzle, session } = seat.value
    if (!isChanged && !session.started.value) return
    if (book.keep(puzzle, session, puzzles) || hasWarned) return
    hasWarned = true
    session.notice.value ??= message('web-not-kept')
  }

  watch(
    [seat, () => seat.value?.session.game.value],
    ([now], [before]) => {
      if (now !== before) return
      isChanged = true
      isOutdated = false
      clearTimeout(timer)
      timer = setTimeout(keep, KEEP_DELAY_MS)
    },
    { flush: 'sync' },
  )
  listen('pagehide', keep)
  listen('storage', ({ key }) => {
    book.reread()
    if (seat.value && key?.endsWith(seat.value.puzzle.key)) isOutdated = true
  })
  listen('visibilitychange', () => {
    if (document.hidden) keep()
    else if (isOutdated) void open(seat.value?.puzzle)
  })

  function take(next: Seat | undefined): void {
    keep()
    isChanged = false
    isOutdated = false
    opening.value = false
    failure.value = undefined
    seat.value = next
  }

  async function resume(puzzle: Listed): Promise<Session> {
    const progress = book.progressOf(puzzle)
    const resumed = typeof progress === 'object' && (await sessionOf(puzzle, progress).catch(() => undefined))
    if (resumed) return resumed
    const fresh = withPreferences(await sessionOf(puzzle))
    if (progress !== 'none') fresh.notice.value = message(progress === 'newer' ? 'web-newer' : 'web-damaged')
    return fresh
  }

  async function open(puzzle?: Listed): Promise<void> {
    const number = ++turn
    take(undefined)
    if (!puzzle) return
    opening.value = true
    try {
      const session = await resume(puzzle)
      if (number === turn) take({ puzzle, session, number })
    } catch (error) {
      if (number !== turn) return
      opening.value = false
      failure.value = reasonOf(error)
    }
  }

  async function load(file: File): Promise<void> {
    const number = ++turn
    try {
      if (file.size > MAX_SAVE_BYTES) throw new InputError(message('play-save-other-format'))
      const { id, puzzleHash, progress } = readSaveText(await file.text())
      const matches = puzzles.filter(({ exactKey }) => exactKey.startsWith(puzzleHash))
      const puzzle = matches.find((match) => match.id === id) ?? matches.at(0)
      if (!puzzle) throw new InputError(message('web-save-elsewhere'))
      const session = await sessionOf(puzzle, progress)
      if (number !== turn) return
      take({ puzzle, session, number })
      isChanged = true
      keep()
    } catch (error) {
      const refusal = message('play-save-refused', { file: file.name, reason: reasonOf(error) })
      if (seat.value) seat.value.session.notice.value = refusal
      else failure.value = refusal
    }
  }

  return { seat, opening, failure, open, load }
}
