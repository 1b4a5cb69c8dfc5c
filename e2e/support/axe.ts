import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** Fails if axe finds a violation on the page as it stands, in the light theme or the dark one. */
export async function expectAccessible(page: Page, screen = 'the page') {
  const before = await page.evaluate(() => document.documentElement.dataset.theme)
  const faults: string[] = []
  for (const theme of ['dark', 'light'] as const) {
    await showTheme(page, theme)
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
    // The themes differ in colour alone, so the other rules need only one run.
    const { violations } = await (theme === 'dark' ? axe.withRules(COLOUR_RULES) : axe).analyze()
    for (const { id, nodes } of violations) {
      faults.push(...nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html}\n${failureSummary}`))
    }
  }
  if (before === 'dark') await showTheme(page, 'dark')
  expect(faults, `Accessibility of ${screen}`).toEqual([])
}

const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** Editors and charts follow the system's theme; the attribute covers a page whose theme was chosen. */
async function showTheme(page: Page, theme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme: theme, reducedMotion: 'reduce' })
  await page.evaluate(async (name) => {
    await new Promise(requestAnimationFrame)
    document.documentElement.dataset.theme = name
    await new Promise(requestAnimationFrame)
  }, theme)
}
