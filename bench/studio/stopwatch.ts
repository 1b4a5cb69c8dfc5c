import type { Page } from '@playwright/test'

/** A quick typist's pause between keys, of which the driver leaves the window alone for the last part. */
const PAUSE_MS = 80
const QUIET_MS = 10

/** From an input event until a frame is presented. */
export interface Paints {
  /** The first in which nothing is stale any more. */
  readonly fresh: number
  /** The first in which no answer is an interim one either. It is usually the same frame. */
  readonly exact: number
}

/** Times the answer in `selector`. Chromium reports a frame's presentation for a speck of text that is added in it. */
export async function timeToPaint(page: Page, selector: string, input: () => Promise<void>): Promise<Paints> {
  await page.waitForTimeout(PAUSE_MS - QUIET_MS)
  const watch = await page.evaluateHandle(startWatching, selector)
  const [paints] = await Promise.all([
    watch.evaluate(({ painted }) => painted),
    page.waitForTimeout(QUIET_MS).then(input),
  ])
  await watch.dispose()
  return paints
}

/** Runs in the page. */
function startWatching(selector: string): { painted: Promise<Paints> } {
  let start = NaN
  const done = new AbortController()
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, ({ timeStamp }) => (start = timeStamp), { capture: true, signal: done.signal })

  const specks: HTMLElement[] = []
  function addSpeck(name: 'fresh' | 'exact'): void {
    if (specks.some(({ id }) => id === name)) return
    const speck = Object.assign(document.createElement('div'), { id: name, textContent: '.' })
    speck.setAttribute('elementtiming', name)
    speck.style.cssText = 'position: fixed; top: 0; left: 0; contain: content'
    specks.push(document.body.appendChild(speck))
  }
  let wasStale = false
  const changes = new MutationObserver(() => {
    if (document.querySelector(`${selector} .stale`)) wasStale = true
    else if (wasStale) addSpeck(document.querySelector(`${selector} .interim`) ? 'fresh' : 'exact')
  })
  const changing = { subtree: true, childList: true, attributeFilter: ['class'] }
  changes.observe(document.querySelector(selector) ?? document.body, changing)

  const painted = new Promise<Paints>((resolve, reject) => {
    const patience = setTimeout(() => reject(new Error(`${selector} gave no new answer`)), 20_000)
    const times: number[] = []
    new PerformanceObserver((list, paints) => {
      times.push(...list.getEntries().map(({ startTime }) => startTime - start))
      if (times.length < specks.length || specks.at(-1)?.id !== 'exact') return
      clearTimeout(patience)
      for (const observer of [paints, changes]) observer.disconnect()
      done.abort()
      for (const speck of specks) speck.remove()
      resolve({ fresh: Math.min(...times), exact: Math.max(...times) })
    }).observe({ type: 'element' })
  })
  return { painted }
}
