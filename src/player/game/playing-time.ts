import { useEventListener, useIntervalFn } from '@vueuse/core'
import { onScopeDispose, ref, watch, type Ref } from 'vue'
import type { Session } from './session'

const TICK_MS = 250

/** Runs a session's stopwatch while its game is unsolved and on show. Gives the time to the second. */
export function usePlayingTime(session: Session): Ref<number> {
  const shown = ref(0)
  const tick = (): void => void (shown.value = Math.floor(session.stopwatch.elapsed / 1000) * 1000)

  function follow(): void {
    session.stopwatch.run(!document.hidden && session.game.value.status !== 'solved')
    tick()
  }
  watch(session.game, follow, { immediate: true, flush: 'sync' })
  useEventListener(document, 'visibilitychange', follow)

  useIntervalFn(tick, TICK_MS)
  onScopeDispose(() => session.stopwatch.run(false))
  return shown
}
