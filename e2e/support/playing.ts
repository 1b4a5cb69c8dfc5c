import { readFileSync, writeFileSync } from 'node:fs'
import { expect, type Locator, type Page } from '@playwright/test'
import { gridwright } from './cli'

/** The entries that `generate` gives for these words of a command line. */
export function generated(words: string) {
  const { status, stdout, stderr } = gridwright([
    'generate',
    ...words.split(' '),
    '--seed',
    'play',
    '--jobs',
    '1',
  ])
  expect(status, stderr).toBe(0)
  return JSON.parse(stdout).puzzles
}

/** Writes a bundle of these entries beside `path`, and exports it there as a web page. */
export function exportPage(path: string, puzzles: unknown[], header = {}, ...flags: string[]) {
  const bundle = `${path}.json`
  writeFileSync(bundle, JSON.stringify({ format: 'gridwright-bundle', formatVersion: 1, ...header, puzzles }))
  const { status, stderr } = gridwright(['export', bundle, '--to', 'html', '-o', path, ...flags])
  expect(status, stderr).toBe(0)
  return { text: readFileSync(path, 'utf8'), notes: stderr }
}

/** A math board's answers, in the order in which Tab visits its holes. */
export function holeValues({ puzzle, solution }): string[] {
  return solution.flat().filter((_value, index) => puzzle.grid.flat()[index] === '?')
}

/** The game on a page, whether that is the web player or the studio. */
export class GameOnPage {
  constructor(readonly page: Page) {}

  get root() {
    return this.page.locator('.play-game')
  }

  get hint() {
    return this.root.getByRole('group', { name: /^(Hint|Ayuda|A mistake|No next step)/ })
  }

  /** All that a screen reader would find on the board. */
  board() {
    return this.root.locator('.play-board').ariaSnapshot()
  }

  async is(status: 'open' | 'full' | 'solved') {
    await expect(this.root).toHaveAttribute('data-status', status)
  }

  /** Presses a button by keyboard. */
  async press(name: string, within: Page | Locator = this.page) {
    await within.getByRole('button', { name, exact: true }).press('Enter')
  }

  async choose(item: string) {
    await this.press('Menu')
    await this.press(item, this.page.getByRole('dialog'))
  }

  /** Types numbers into a math board from its cursor on, and stops on the hole after the last. */
  async typeValues(values: string[]) {
    for (const value of values) {
      await this.page.keyboard.type(value)
      await this.page.keyboard.press('Tab')
    }
  }

  /** Reads a hint to its end and applies it, by keyboard. */
  async followHint() {
    await this.page.keyboard.press('?')
    const [, tiers] = (await this.hint.getAttribute('aria-label'))!.match(/\/(\d)$/) ?? [0, 1]
    await this.page.keyboard.type(`${'?'.repeat(Number(tiers) - 1)}!`)
    await expect(this.hint).toBeHidden()
  }

  /** The results, by name. */
  results() {
    return this.root
      .locator('.play-notes dl > div')
      .evaluateAll((rows) =>
        Object.fromEntries(rows.map((row) => [...row.children].map((part) => part.textContent))),
      )
  }
}
