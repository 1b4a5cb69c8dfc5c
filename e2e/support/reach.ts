import { expect, type Page } from '@playwright/test'

const MOST_STOPS = 250

/** Tabs once round the page, or its open dialog. Fails at a trap, and at a stop whose focus cannot be seen. */
export async function expectTabRound(page: Page, screen: string) {
  const seen = await page.evaluateHandle(() => new Set<Element>())
  const faults: string[] = []
  for (let stops = 0; ; stops++) {
    expect(stops, `Tab comes round in ${screen}`).toBeLessThan(MOST_STOPS)
    await page.keyboard.press('Tab')
    const { state, fault } = await page.evaluate(inspectStop, seen)
    if (fault) faults.push(fault)
    if (state === 'again') break
    // A word grid says so: Escape, then Tab, leaves it.
    if (state === 'grid') await page.keyboard.press('Escape')
  }
  expect(faults, `Focus in ${screen}`).toEqual([])
}

function inspectStop(seen: Set<Element>) {
  const stop = document.activeElement!
  if (stop === document.body) return { state: 'outside' }
  const name = stop.outerHTML.slice(0, 160)
  if (seen.has(stop)) {
    return { state: 'again', fault: [...seen].at(-1) === stop && seen.size > 1 && `Trapped in ${name}` }
  }
  seen.add(stop)
  // A word grid draws its cursor for its field, which is not seen.
  if (stop.matches('[data-board-keys]')) return { state: 'grid' }
  const frame = stop.closest('.code-editor, label') ?? stop
  const ringed = [stop, frame, stop.firstElementChild].some(
    (each) => each && [null, '::after'].some((part) => getComputedStyle(each, part).outlineStyle !== 'none'),
  )
  const { top, bottom, left, right } = frame.getBoundingClientRect()
  const shown = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth
  return { state: 'new', fault: (!ringed && `No ring on ${name}`) || (!shown && `Out of view: ${name}`) }
}

/** Fails if a control cannot be scrolled to, or lies under something else. */
export async function expectNothingLost(page: Page, screen: string) {
  const lost = await page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open], [role=dialog]')].at(-1) ?? document.body
    const controls = [...root.querySelectorAll('button, input, select, textarea, canvas, h2, h3')].filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !each.closest('.monaco-editor, .visually-hidden'),
    )
    return controls.flatMap((control) => {
      const boxes: Element[] = []
      for (let box = control.parentElement; box; box = box.parentElement) boxes.push(box)
      control.scrollIntoView({ block: 'center', inline: 'center' })
      // Only a script can scroll a box whose overflow is hidden.
      for (const box of boxes) {
        const { overflowX, overflowY } = getComputedStyle(box)
        if (overflowX === 'hidden' || box === document.documentElement) box.scrollLeft = 0
        if (overflowY === 'hidden' || box === document.documentElement) box.scrollTop = 0
      }
      const { x, y, width, height } = control.getBoundingClientRect()
      const reached = [0.1, 0.9].every((along) =>
        control.contains(document.elementFromPoint(x + width * along, y + height / 2)),
      )
      return reached ? [] : [control.outerHTML.replace(/ data-v-\w+=""/g, '').slice(0, 160)]
    })
  })
  expect(lost, `Controls of ${screen}`).toEqual([])
}
