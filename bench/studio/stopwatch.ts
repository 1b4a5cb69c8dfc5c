import type { Page } from '@playwright/test'

/** A quick typist's pause between keys. */
const PAUSE_MS = 80

/**
 * The time from an input event until the frame is presented in which nothing in `selector` is stale any more.
 * Chromium reports that moment for a speck of text that is added in the same frame.
 */
export async function timeToPaint(page: Page, selector: string, input: () => Promise<void>): Promise<number> {
  await page.waitForTimeout(PAUSE_MS)
  const watch = await page.evaluateHandle(startWatching, selector)
  await input()
  const ms = await watch.evaluate(({ elapsed }) => elapsed)
  await watch.dispose()
  return ms
}

/** Runs in the page. */
function startWatching(selector: string): { elapsed: Promise<number> } {
  let start = NaN
  const done = new AbortController()
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, ({ timeStamp }) => (start = timeStamp), { capture: true, signal: done.signal })

  const speck = Object.assign(document.createElement('div'), { textContent: '.' })
  speck.setAttribute('elementtiming', 'answer')
  speck.style.cssText = 'position: fixed; top: 0; left: 0; contain: content'
  let wasStale = false
  const changes = new MutationObserver(() => {
    const isStale = document.querySelector(`${selector} .stale`) !== null
    if (wasStale && !isStale) document.body.append(speck)
    wasStale = isStale
  })
  const changing = { subtree: true, childList: true, attributeFilter: ['class'] }
  changes.observe(document.querySelector(selector) ?? document.body, changing)

  const elapsed = new Promise<number>((resolve, reject) => {
    const patience = setTimeout(() => reject(new Error(`${selector} gave no new answer`)), 20_000)
    new PerformanceObserver((list, paints) => {
      clearTimeout(patience)
      for (const observer of [paints, changes]) observer.disconnect()
      done.abort()
      speck.remove()
      resolve(list.getEntries()[0].startTime - start)
    }).observe({ type: 'element' })
  })
  return { elapsed }
}
