import { readFileSync, writeFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const FISH = `Five neighbours live in a row of five houses.
nationality: Brit, Dane, German, Norwegian, Swede
color: blue, green, red, white, yellow
pet: bird, cat, dog, fish, horse
drink: beer, coffee, milk, tea, water
sport: badminton, golf, hockey, rugby, tennis

1. The Englishman lives in the red house.
2. The Swedish man keeps dogs.
3. The Dane drinks tea.
4. The green house is on the left of the white house.
5. The green house's owner drinks coffee.
6. The rugby player rears birds.
7. The owner of the yellow house plays hockey.
8. The man in the center house drinks milk.
9. The Norwegian lives in the first house.
10. The badminton player lives next to the one who keeps cats.
11. The man who keeps horses lives next to the hockey player.
12. The golfer drinks beer.
13. The German plays tennis.
14. The Norwegian lives next to the blue house.
15. The badminton player has a neighbor who drinks water.
Who owns the fish?
`

test('an editor pastes the loosely worded fish riddle, sees 7, repairs it and sees unique', async ({
  studio,
}) => {
  const { page, verdict } = studio
  await studio.openSample('The zebra puzzle')
  await studio.button('Paste a riddle').click()
  const dialog = page.getByRole('dialog', { name: 'Paste a riddle' })
  await dialog
    .getByRole('textbox')
    .fill(`${FISH.replace('The Dane', 'The Viking')}The Swede lives far from the cat.`)
  const row = (text: string) => dialog.getByRole('listitem').filter({ hasText: text })
  await expect(row('Swedish man')).toContainText('Swede = dog')
  await expect(dialog.getByRole('status')).toContainText('14 read · 2 flagged')
  await row('Viking').getByRole('combobox', { name: 'Item' }).selectOption('nationality:Dane')
  await row('Viking').getByRole('button', { name: 'Add alias' }).click()
  await expect(row('Viking')).toContainText('Dane = tea')
  await row('far from').getByRole('button', { name: 'Leave it out' }).click()
  await studio.button('Replace this riddle').click()

  await expect(verdict).toContainText('7 solutions')
  const check = page.getByRole('region', { name: 'Wording check' })
  await expect(check.getByRole('button', { name: /^Somewhere/ })).toContainText('7 solutions')
  await expect(check.getByRole('button', { name: /^Directly/ })).toContainText('Unique')
  await check.getByRole('button', { name: /^Directly/ }).click()
  await expect(verdict).toContainText('Unique')
  await expect(check).toBeHidden()

  await studio.chooseMenu('undo')
  await expect(verdict).toContainText('7 solutions')
})

test('convert writes a record, and exits with 1 if a sentence was not understood', ({ file }) => {
  const [riddle, record] = [file('fish.txt'), file('fish.json')]
  writeFileSync(riddle, FISH)
  expect(gridwright(['convert', riddle, '--to', 'json', '-o', record]).status).toBe(0)
  expect(gridwright(['check', record, '--limit', '9', '--json']).lines()).toMatchObject([
    { id: 'fish', solutions: 7 },
  ])
  expect(JSON.parse(gridwright(['convert', record, '--to', 'json']).stdout).puzzle).toEqual(
    JSON.parse(readFileSync(record, 'utf8')).puzzle,
  )

  const { status, stdout, stderr } = gridwright(['convert', '-', '--to', 'json'], {
    input: `${FISH}16. The Dane hates fish.`,
  })
  expect(status).toBe(1)
  expect(JSON.parse(stdout).unread).toEqual(['The Dane hates fish.'])
  expect(stderr).toMatch(/24.*“hates”/)
})
