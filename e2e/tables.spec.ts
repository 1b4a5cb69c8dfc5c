import { writeFileSync } from 'node:fs'
import { workbookOf } from '../src/documents/fixtures'
import { expect, test } from './support/studio'

test('a workbook is opened or dropped as a vocabulary, and as a word list', async ({ studio, file }) => {
  const { page } = studio
  const workbook = file('unit.xlsx')
  // Large enough that a library would want a worker to inflate it.
  const spare = Array.from({ length: 12_000 }, (_, at) => [at])
  writeFileSync(
    workbook,
    workbookOf({
      About: [['Print one of these for each pupil.']],
      River: [
        ['River life'],
        ['Word', 'Clue'],
        ['otter', 'It floats'],
        ['salmón', 'It leaps'],
        ['heron', 'It wades'],
      ],
      Pets: [
        ['cat', 'It purrs'],
        ['rat', 'It gnaws'],
      ],
      Marks: spare,
    }),
  )
  writeFileSync(file('old.xls'), Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0))
  writeFileSync(file('mac.csv'), Buffer.from('Word,Clue\nni\x96o,Child\ngato,Cat', 'latin1'))
  const reading = page.getByRole('table', { name: 'How each row was read' })

  await studio.drop(workbook)
  await expect(page.getByText('Start or select a word crossword')).toBeVisible()
  await page
    .getByRole('region', { name: 'Word crossword' })
    .getByRole('button', { name: 'Write your own' })
    .click()
  await page.getByRole('radio', { name: 'Clues' }).waitFor()

  await studio.drop(workbook)
  await expect(reading).toContainText('“salmón” is written SALMON')
  await expect(page.getByRole('status', { name: 'Words placed' })).toContainText('Placed 3 of 3 words.')
  await page.getByRole('combobox', { name: 'Sheet' }).selectOption('Pets')
  await expect(reading).toContainText('RAT (3)')

  await studio.drop(file('old.xls'))
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('older Excel workbook')
  await expect(reading).toContainText('RAT (3)')
  await studio.drop(file('mac.csv'))
  await expect(reading).toContainText('“ni–o” has “–”')

  await studio.willPick(workbook)
  await studio.button('Open a file…').click()
  await expect(reading).toContainText('OTTER (5)')
  await studio.button('Make the crossword').click()
  await expect(studio.verdict).toContainText('Passes every gate')

  await page.getByRole('radio', { name: 'Lists' }).check()
  await studio.drop(workbook)
  await expect(page.getByText('The sheet “River” is read')).toBeVisible()
  await page.getByText('Notes on how it was read').click()
  await expect(page.getByText('Line 4: “salmón” is written SALMON')).toBeVisible()
})
