import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expectAccessible } from './support/axe'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const generated = (...args: string[]) =>
  JSON.parse(gridwright(['generate', ...args, '--seed', 'print', '--jobs', '1']).stdout)

function crossword(clue: string) {
  const clues = (...numbers: number[]) =>
    numbers.map((number) => ({ number, text: number === 1 ? clue : 'A word' }))
  const grid = ['...', '...', '...'].map((row) => [...row])
  const puzzle = { kind: 'crossword', grid, clues: { across: clues(1, 4, 5), down: clues(1, 2, 3) } }
  return { id: '../mini', puzzle, solution: ['CAT', 'ORE', 'WEN'].map((row) => [...row]) }
}

test('the Publish workspace previews a book, and exports the same PDF and SVG as the command line', async ({
  launch,
  file,
}) => {
  const bundle = generated('math', '--size', '5', '--count', '3')
  const broken = { id: 'loose', puzzle: { ...bundle.puzzles[0].puzzle, grid: [['?', '+', '?', '=', '9']] } }
  writeFileSync(file('drafts.json'), JSON.stringify({ ...bundle, puzzles: [...bundle.puzzles, broken] }))
  const puzzles = [...bundle.puzzles, crossword('</script> in 日本')]
  writeFileSync(file('book.json'), JSON.stringify({ ...bundle, title: 'Evening', puzzles }))

  const studio = await launch(file('drafts.json'))
  const { page } = studio
  const edition = page.getByRole('region', { name: 'What is published' })
  const preflight = page.getByRole('region', { name: 'Preflight' })
  const picture = (name: string) => page.getByRole('img', { name, exact: true })
  const turnTo = async (number: string) => {
    await page.getByRole('textbox', { name: 'Page' }).fill(number)
    await page.keyboard.press('Enter')
  }

  await test.step('only the project’s puzzles that pass the gates are published', async () => {
    await studio.button('Publish').click()
    await expect(edition).toContainText('3 puzzles')
    await expect(edition).toContainText(/1 withheld\s*loose.*solution/)
    await expect(preflight).toContainText('Ready')
  })

  await test.step('the title and the options show in the pages, and stay with the project', async () => {
    await page.getByRole('textbox', { name: 'Title' }).fill('Winter')
    await page.keyboard.press('Enter')
    await expect(picture('Page 1')).toHaveAttribute('src', /%3EWinter%3C/)
    await page.getByRole('combobox', { name: 'Paper' }).selectOption('6x9')
    await page.getByRole('radio', { name: '2', exact: true }).check()
    await expect(preflight).toHaveAttribute('aria-busy', 'false')
    await turnTo('7')
    await expect(picture('Page 7')).toBeInViewport()
    await expect(picture('Page 7')).toHaveAttribute('src', /%3EAnswers%3C/)
    await expectAccessible(page, 'the book')
    await studio.willPick(file('winter.gridwright'))
    await studio.chooseMenu('save')
    await expect.poll(() => existsSync(file('winter.gridwright'))).toBe(true)
    expect(JSON.parse(readFileSync(file('winter.gridwright'), 'utf8')).imprint).toMatchObject({
      title: 'Winter',
      targets: { pdf: { paper: '6x9', perPage: 2 } },
    })
  })

  const flags = ['--paper', '6x9', '--per-page', '2']
  const exportWith = (...args: string[]) => gridwright(['export', file('book.json'), ...args])

  await test.step('a missing glyph stops both exports, and leads to its page', async () => {
    await studio.willPick(file('book.json'))
    await studio.button('Choose a bundle…').click()
    await preflight.getByRole('button', { name: /Puzzle 1 .*page 6: missing glyph.*U\+65E5/ }).click()
    await expect(picture('Page 6')).toBeInViewport()
    await expect(studio.button('Export PDF…')).toBeDisabled()
    const refused = exportWith('--to', 'pdf', '-o', file('cli.pdf'), ...flags)
    expect(refused.stderr).toMatch(/page 6: missing glyph.*U\+65E5/)
    expect([refused.status, existsSync(file('cli.pdf'))]).toEqual([1, false])
  })

  await test.step('the PDF is the command line’s, byte for byte', async () => {
    await page.getByRole('checkbox', { name: 'Print a box for a missing character' }).check()
    await studio.willPick(file('studio.pdf'))
    await studio.button('Export PDF…').click()
    await expect(page.getByText(/Wrote \d+ pages to studio\.pdf/)).toBeVisible()
    expect(exportWith('--to', 'pdf', '-o', file('cli.pdf'), ...flags, '--substitute').status).toBe(0)
    expect(readFileSync(file('studio.pdf')).equals(readFileSync(file('cli.pdf')))).toBe(true)
  })

  await test.step('a puzzle and its answer are SVG, as on the command line, or PNG', async () => {
    await studio.button('Pictures').click()
    await page.getByRole('checkbox', { name: 'Print a box for a missing character' }).check()
    await page.getByRole('textbox', { name: 'From puzzle' }).fill('4')
    await page.keyboard.press('Enter')
    await expect(picture('Answer to puzzle 4')).toBeVisible()
    await expectAccessible(page, 'the pictures')
    mkdirSync(file('pictures'))
    await studio.willPick(file('pictures'))
    await studio.button('Export 2 pictures…').click()
    await expect(page.getByText('Wrote 2 pictures')).toBeVisible()
    expect(exportWith('--to', 'svg', '-o', file('svg'), '--substitute').status).toBe(0)
    const svg = readFileSync(file('pictures/004--mini.svg'), 'utf8')
    expect(svg).toBe(readFileSync(file('svg/004--mini.svg'), 'utf8'))
    expect(readdirSync(file('svg'))).toHaveLength(8)

    await page.getByRole('combobox', { name: 'Format' }).selectOption({ label: 'PNG, 150 dpi' })
    await studio.button('Export 2 pictures…').click()
    await expect.poll(() => existsSync(file('pictures/004--mini-answer.png'))).toBe(true)
    const png = readFileSync(file('pictures/004--mini.png'))
    expect(png.readUInt32BE(16)).toBe(Math.round((Number(/width="([\d.]+)pt"/.exec(svg)![1]) * 150) / 72))
    const blackShare = await studio.app.evaluate(({ nativeImage }, path) => {
      const pixels = nativeImage.createFromPath(path).toBitmap()
      return pixels.filter((value) => value < 50).length / pixels.length
    }, file('pictures/004--mini.png'))
    expect(blackShare).toBeGreaterThan(0.002)
    expect(blackShare).toBeLessThan(0.2)
  })

  await test.step('an export goes on when its screen is left', async () => {
    await studio.button('PDF').click()
    const pick = await studio.willPickLater(file('later.pdf'))
    await studio.button('Export PDF…').click()
    await studio.button('Web page').click()
    await expect(studio.button('Export the web page…')).toBeVisible()
    await pick()
    await expect(page.getByText(/Wrote \d+ pages to later\.pdf/)).toBeVisible()
  })

  await test.step('a project that is opened takes the chosen bundle’s place', async () => {
    await expect(edition).toContainText('book.json')
    await studio.drop(file('drafts.json'))
    await studio.settled()
    await studio.button('Publish').click()
    await expect(edition).toContainText(/This project.*1 withheld/)
  })
})
