import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test, type Studio } from './support/studio'

const cell = ({ page }: Studio, row: number, column: number) =>
  page.getByRole('gridcell', { name: new RegExp(`^Row ${row}, column ${column}:`) })
const status = ({ page }: Studio) => page.getByRole('status', { name: 'State of the fill' })

/** The grid as a screen reader hears it, a string to a row. */
function rowsOf({ page }: Studio): Promise<string[]> {
  return page.getByRole('grid', { name: 'Grid' }).evaluate((grid) =>
    [...grid.querySelectorAll('[role=row]')].map((row) =>
      [...row.children]
        .map((each) => /: ([^,.]+)/.exec(each.getAttribute('aria-label')!)![1])
        .map((content) => ({ block: '#', empty: '.' })[content] ?? content)
        .join(''),
    ),
  )
}

const expectRows = (studio: Studio) => expect.poll(() => rowsOf(studio))

function answersIn(rows: string[]): string[] {
  const columns = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(''))
  return [...rows, ...columns].flatMap((line) => line.split('#')).filter((run) => run.length > 1)
}

async function show({ page }: Studio, view: string) {
  await page.getByRole('radio', { name: view }).check()
}

async function startBlank(studio: Studio, side?: number) {
  const { page } = studio
  await page
    .getByRole('region', { name: 'Word crossword' })
    .getByRole('button', { name: 'Write your own' })
    .click()
  if (!side) return
  await show(studio, 'Setup')
  for (const name of ['Rows', 'Columns'])
    await page.getByRole('combobox', { name, exact: true }).selectOption(String(side))
  await show(studio, 'Clues')
}

async function fixSeed(studio: Studio) {
  await studio.showTab('Tune')
  await studio.page.getByRole('textbox', { name: 'Seed' }).fill('weather')
  await studio.page.keyboard.press('Enter')
}

async function drag(studio: Studio, from: [number, number], to: [number, number]) {
  await cell(studio, ...from).dragTo(cell(studio, ...to))
}

test('a constructor builds, fills, clues and exports a themed grid', async ({ studio, file }) => {
  const { page } = studio
  const theme = ['THUNDERSTORM', 'SILVERLINING']
  await startBlank(studio)
  await fixSeed(studio)
  for (const answer of ['thunderstorm', 'silver lining']) {
    await page.getByRole('textbox', { name: 'Add a word or phrase' }).fill(answer)
    await page.keyboard.press('Enter')
    await page.getByRole('textbox', { name: `Clue for ${answer}` }).fill(`Sky sight, ${answer.length}`)
    await page.keyboard.press('Enter')
  }
  await studio.button('New pattern to fill myself').click()
  await expect.poll(async () => answersIn(await rowsOf(studio))).toEqual(expect.arrayContaining(theme))
  await expect(page.getByRole('gridcell', { name: /locked/ })).toHaveCount(24)
  await expect(status(studio)).toContainText('Fewest words')

  await studio.button('Fill').click()
  await expect(status(studio)).toContainText('Filled.')
  const first = await rowsOf(studio)
  await studio.button('Another fill').click()
  await expectRows(studio).not.toEqual(first)
  const rows = await rowsOf(studio)
  expect(rows.join('')).not.toContain('.')
  expect(answersIn(rows)).toEqual(expect.arrayContaining(theme))

  await studio.button(/^Fill in \d+ missing clues/).click()
  await expect(studio.verdict).toContainText('Passes every gate')
  await show(studio, 'Setup')
  await page.getByRole('textbox', { name: 'Author' }).fill('The weather desk')
  await studio.exportTo(file('themed.json'), 1)
  const [{ puzzle, solution }] = JSON.parse(readFileSync(file('themed.json'), 'utf8')).puzzles
  expect(solution.map((row) => row.join(''))).toEqual(rows)
  expect(puzzle.author).toBe('The weather desk')
  expect([...puzzle.clues.across, ...puzzle.clues.down]).toContainEqual(
    expect.objectContaining({ text: 'Sky sight, 13', enumeration: '6,6' }),
  )
})

test('a teacher pastes twenty words and gets a puzzle', async ({ studio }) => {
  const { page } = studio
  const words =
    'nucleus,cell wall,enzyme,ribosome,osmosis,vacuole,membrane,protein,tissue,organ,gene,mitosis,bacteria,virus,starch,glucose,oxygen,CO2,niño,X-ray'.split(
      ',',
    )
  const table = [
    'Cells',
    'Word\tClue',
    ...words.map((word, index) => `${word}\tTerm ${index + 1}`),
    'qqq\tNo fit',
    'lipid\t',
  ]
  await startBlank(studio)
  await fixSeed(studio)
  await page.getByRole('button', { name: /^Paste your own words.*criss-cross/ }).click()
  await page.keyboard.insertText(table.join('\n'))

  const reading = page.getByRole('table', { name: 'How each row was read' })
  for (const text of ['CELLWALL (4,4)', 'NIÑO (4)', 'XRAY (1-3)']) await expect(reading).toContainText(text)
  const outcome = page.getByRole('status', { name: 'Words placed' })
  await expect(outcome).toContainText('Placed 20 of 22 words.')
  await expect(outcome).toContainText('Line 23: QQQ shares no letter')
  await expect(outcome).toContainText('Line 24: LIPID has no clue.')

  await studio.button('Make the crossword').click()
  await expect(studio.verdict).toContainText('Passes every gate')
  expect(answersIn(await rowsOf(studio)).sort()).toEqual(
    words.map((word) => word.toUpperCase().replace(/[ -]/g, '')).sort(),
  )

  await expect(page.getByRole('navigation').getByRole('listitem')).toContainText('Cells')

  await studio.button('Edit the words').click()
  await expect(reading).toContainText('CELLWALL (4,4)')
  await expect(outcome).toContainText('Placed 20 of 22 words.')
})

test('typing, blocks with symmetry, locks, candidates and clues work by keyboard', async ({ studio }) => {
  const { page } = studio
  const { keyboard } = page
  await startBlank(studio, 5)
  await cell(studio, 1, 1).click()
  await keyboard.type('.año2')
  await expectRows(studio).toEqual(['#AÑO2', '.....', '.....', '.....', '....#'])
  await expect(cell(studio, 2, 3)).toHaveAccessibleName(/no word fits/)

  await keyboard.press('ControlOrMeta+l')
  await keyboard.press('Delete')
  await cell(studio, 5, 1).click({ button: 'right' })
  await expect(page.getByText('A block cannot cover a locked letter')).toBeVisible()
  await expectRows(studio).toEqual(['#AÑO2', '.....', '.....', '.....', '....#'])

  await cell(studio, 1, 2).click()
  await keyboard.press('ControlOrMeta+l')
  await keyboard.press('ControlOrMeta+a')
  await keyboard.press('Backspace')
  await page.getByRole('combobox', { name: 'Symmetry' }).selectOption('mirror')
  await cell(studio, 2, 2).click({ button: 'right' })
  await expectRows(studio).toEqual(['#....', '.#.#.', '.....', '.....', '....#'])
  await expect(cell(studio, 2, 3)).toHaveAccessibleName(/breaks a rule/)
  await keyboard.press('ControlOrMeta+z')

  await cell(studio, 1, 2).click()
  const candidates = page.getByRole('list', { name: 'Candidates' })
  await expect(candidates).toHaveAttribute('aria-busy', 'false')
  const best = candidates.getByRole('button').first()
  const [word] = /[A-Z]+/.exec(await best.innerText())!
  await best.press('Enter')
  await expectRows(studio).toContain(`#${word}`)

  await keyboard.press('Enter')
  await expect(page.getByRole('textbox', { name: 'Clue for 1 Across' })).toBeFocused()
  await keyboard.type(`Just ${word}`)
  await expect(page.getByText(`The clue contains its answer, ${word}.`)).toBeVisible()

  await page.getByRole('textbox', { name: 'Look up a pattern' }).fill('c?t*')
  await expect(page.getByRole('list', { name: 'Matches' })).toContainText('CITY')
})

test('a region is filled alone, and a banned word is replaced in one step', async ({ studio }) => {
  const { page } = studio
  await studio.openSample('A themed start')
  await fixSeed(studio)
  const start = await rowsOf(studio)
  await drag(studio, [1, 1], [2, 4])
  await studio.button('Fill selection').click()
  await expect(status(studio)).toContainText('Filled.')
  const corner = await rowsOf(studio)
  expect(corner.map((row, index) => (index < 2 ? row.replace(/^[A-Z]{4}/, '....') : row))).toEqual(start)
  expect(corner[1]).toMatch(/^[A-Z]{4}#/)

  await page.keyboard.press('ControlOrMeta+z')
  await page.keyboard.press('Escape')
  await studio.button('Fill').click()
  await expect(status(studio)).toContainText('Filled.')
  const filled = await rowsOf(studio)
  const word = filled[0].slice(0, 4)
  await cell(studio, 1, 1).click()
  await studio.button('Ban and refill around it').click()
  await expect.poll(async () => answersIn(await rowsOf(studio))).not.toContain(word)
  const refilled = await rowsOf(studio)
  expect(refilled.join('')).not.toContain('.')
  expect(refilled[2]).toMatch(/^RAINCHECK/)

  await show(studio, 'Word lists')
  await expect(studio.button(`Allow ${word} again`)).toBeVisible()
  await studio.button('Undo').click()
  await expectRows(studio).toEqual(filled)
  await expect(studio.button(`Allow ${word} again`)).toBeHidden()
})

test('a hopeless search can be cancelled, and the grid is untouched', async ({ studio }) => {
  await startBlank(studio, 8)
  await cell(studio, 1, 1).click()
  await studio.page.keyboard.press('ControlOrMeta+Enter')
  await studio.button('Cancel').click()
  await expect(status(studio)).toContainText('Cancelled')
  expect(await rowsOf(studio)).toEqual(Array(8).fill('........'))
  await expect(studio.button('Fill')).toBeEnabled()
})

test('a Spanish list fills a grid, with its bad rows and a failure explained', async ({ studio, file }) => {
  const { page } = studio
  writeFileSync(file('palabras.txt'), 'año;60\nasa;60\naro;60\nola;50\nx;50\nsol;mucho\n')
  await startBlank(studio, 3)
  await cell(studio, 2, 2).click({ button: 'right' })
  await show(studio, 'Word lists')
  await page.getByRole('checkbox', { name: 'Default English list' }).uncheck()
  await studio.willPick(file('palabras.txt'))
  await studio.button('Add a word list').click()
  await expect(page.getByText('4 words in use')).toBeVisible()
  await page.getByText('2 rows could not be used').click()
  await expect(page.getByText('Line 5: X has only one letter.')).toBeVisible()

  await page.getByRole('slider', { name: 'Minimum score' }).fill('55')
  await studio.button('Fill').click()
  await expect(status(studio)).toContainText('No fill exists')
  await expect(status(studio)).toContainText('4 different words of 3 letters, and the list has only 3')

  await page.getByRole('slider', { name: 'Minimum score' }).fill('0')
  writeFileSync(file('más.txt'), 'oso\n')
  await studio.willPick(file('más.txt'))
  await studio.button('Add a word list').click()
  await expect(page.getByText('5 words in use')).toBeVisible()
  await cell(studio, 1, 1).click()
  await page.keyboard.type('añ')
  await studio.button('Fill').click()
  await expect(status(studio)).toContainText('Filled.')
  expect((await rowsOf(studio))[0]).toBe('AÑO')
})
