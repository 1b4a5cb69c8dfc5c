import type { BrowserWindow } from 'electron'
import type { Ask } from './questions'
import type { Recovery } from './recovery'
import { loadPage } from './window'

const LOOP = { crashes: 3, withinMs: 60_000 }

/** Reloads a page whose process has died, but asks before doing so for ever. The page then recovers its work. */
export function reviveAfterCrashes(window: BrowserWindow, recovery: Recovery, ask: Ask): void {
  const contents = window.webContents
  let crashes: number[] = []

  async function revive(): Promise<void> {
    const now = performance.now()
    crashes = [...crashes.filter((at) => now - at < LOOP.withinMs), now]
    if (crashes.length >= LOOP.crashes) {
      const answer = await ask('crashing', ['set-aside', 'try-again', 'quit'])
      if (answer === 'quit') window.destroy()
      if (answer === 'set-aside') await recovery.setAside().catch(console.error)
    }
    if (!window.isDestroyed()) loadPage(window)
  }

  async function offerReload(): Promise<void> {
    const recovered = new AbortController()
    contents.once('responsive', () => recovered.abort())
    const answer = await ask('frozen', ['reload', 'wait'], undefined, recovered.signal)
    if (answer === 'reload') contents.forcefullyCrashRenderer()
  }

  // Loading from within the event would re-enter the process's teardown.
  contents.on('render-process-gone', () => setImmediate(() => void revive()))
  contents.on('unresponsive', () => void offerReload())
}
