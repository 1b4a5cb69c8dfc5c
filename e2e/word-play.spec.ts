import { expectAccessible } from './support/axe'
import { DESKTOP, expect, PHONE, test } from './support/browser'
import { exportPage, GameOnPage } from './support/playing'

function recordOf(solution: string[][], more = {}) {
  const grid = solution.map((row) => row.map((cell) => (cell === '#' ? cell : '.')))
  return {
    id: 'words',
    puzzle: { kind: 'crossword', grid, clues: { across: [], down: [] }, ...more },
    solution,
  }
}

const ring = recordOf(
  [
    ['A', 'Ñ', 'O'],
    ['L', '#', 'S'],
    ['A', 'JIT', 'O'],
  ],
  {
    style: 'british',
    notes: 'One cell is crowded.',
    circles: [[0, 0]],
    clues: {
      across: [
        { number: 1, text: 'Twelve months', enumeration: '3' },
        { number: 3, text: 'A little garlic' },
      ],
      down: [
        { number: 1, text: 'Wing' },
        { number: 2, text: 'Bear' },
      ],
    },
  },
)

test('a word crossword takes dead keys and a rebus, is checked, and is finished in its list view', async ({
  web,
  file,
}) => {
  const { page } = web
  const { keyboard } = page
  const game = new GameOnPage(page)
  const cell = (row: number, column: number) =>
    page.getByRole('gridcell', { name: `Row ${row}, column ${column}:` })
  exportPage(file('ring.html'), [ring])
  await web.open(file('ring.html'), DESKTOP)
  await expect(page.getByText('One cell is crowded.')).toBeVisible()

  await keyboard.type('a')
  const devtools = await web.app.context().newCDPSession(page)
  await devtools.send('Input.imeSetComposition', { text: '˜', selectionStart: 1, selectionEnd: 1 })
  await devtools.send('Input.insertText', { text: 'ñ' })
  await keyboard.type('x')
  await expect(cell(1, 1)).toHaveAccessibleName(
    /: A, circled\. 1 Across: Twelve months\s\(3\)\. 1 Down: Wing$/,
  )
  await expect(cell(1, 2)).toHaveAccessibleName(/: Ñ\./)
  await expect(cell(1, 3)).toHaveAccessibleName(/: X\./)

  await keyboard.press('Escape')
  await keyboard.press('Tab')
  await expect(page.getByText('One cell is crowded.')).toBeFocused()
  await game.press('Check')
  await game.press('Entry')
  await expect(cell(1, 3)).toHaveAccessibleName(/: X, wrong\./)
  await expect(page.getByRole('status').filter({ hasText: 'One letter is wrong.' })).toBeAttached()
  await keyboard.type(' oso\na')
  await expect(page.getByRole('option', { selected: true })).toContainText('A little garlic')
  await expectAccessible(page, 'a word crossword')

  await cell(3, 2).click()
  await keyboard.press('Insert')
  await keyboard.type('jit\n')
  await expect(cell(3, 2)).toHaveAccessibleName(/: JIT\./)

  await game.press('List view')
  const wing = page.getByRole('textbox', { name: '1 Down Wing' })
  await expect(wing).toHaveAccessibleDescription('3 cells: A, right; empty; A')
  await wing.fill('alas')
  await wing.press('Enter')
  await expect(page.getByRole('alert').filter({ hasText: 'an entry of 3 cells' })).toBeVisible()
  await expectAccessible(page, 'the list of entries')
  await wing.fill('ala')
  await wing.press('Enter')
  await game.is('solved')
})

test('on a phone a puzzle is solved by touch, and a 21×21 keeps its entry in view', async ({ web, file }) => {
  const { page } = web
  const tap = async (...names: string[]) => {
    for (const name of names) await web.tap(web.button(name))
  }
  exportPage(file('ring.html'), [ring])
  await web.open(file('ring.html'), PHONE)
  await tap(
    ...'AÑO',
    'Next entry',
    'A',
    'Rebus',
    ...'JIX',
    'Erase a letter',
    'T',
    'Rebus',
    'O',
    'Next entry',
    'L',
  )
  await web.tap(page.getByRole('gridcell', { name: 'Row 2, column 3:' }))
  await expectAccessible(page, 'a word crossword on a phone')
  await tap('S')
  await new GameOnPage(page).is('solved')

  const sides = [...Array(21).keys()]
  const large = recordOf(
    sides.map((row) =>
      sides.map((column) => ((row % 7 === 3 || column % 7 === 3) && (row + column) % 2 === 0 ? '#' : 'A')),
    ),
  )
  exportPage(file('large.html'), [{ ...large, id: 'large' }], {}, '--draft')
  await web.open(file('large.html'), PHONE)
  await tap('Previous entry')
  const lit = await page.locator('[role=gridcell].lit').all()
  expect(lit.length).toBeGreaterThan(1)
  const keys = (await page.getByRole('group', { name: 'On-screen keyboard' }).boundingBox())!
  for (const each of lit) {
    await expect(each).toBeInViewport({ ratio: 0.9 })
    const { y, height } = (await each.boundingBox())!
    expect([height >= 24, y + height < keys.y]).toEqual([true, true])
  }

  const touched = await page.getByRole('grid').evaluateHandle((grid) => {
    const cells = new Set<Element | null | undefined>()
    new MutationObserver((changes) => {
      for (const { target } of changes)
        cells.add((target instanceof Element ? target : target.parentElement)?.closest('[role=gridcell]'))
    }).observe(grid, { subtree: true, childList: true, attributes: true, characterData: true })
    return cells
  })
  await tap('A')
  await expect.poll(() => touched.evaluate((cells) => [...cells].filter(Boolean).length)).toBe(2)
})
