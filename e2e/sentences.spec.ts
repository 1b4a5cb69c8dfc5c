import { readFileSync, writeFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const riddle = (text: string) => ({
  kind: 'zebra',
  positions: 2,
  categories: [{ name: 'name', items: ['Ann', 'Bob'] }],
  clues: [{ type: 'at', a: 'name:Ann', position: 1, text }],
})
const project = (text: string) => ({
  format: 'gridwright-project',
  formatVersion: 1,
  puzzles: [{ id: 'street', kind: 'zebra', title: 'Street', draft: { text }, params: {}, seed: 'a' }],
})

test('a sentence is tied to its logic while it is edited by text and by form', async ({ launch, file }) => {
  const path = file('street.gridwright')
  const text = 'theme: street\nname: Ann, Bob, Cy\n\nAnn at 1\nBob at 2  "Bob lives in the middle house."'
  writeFileSync(path, JSON.stringify(project(text)))
  const studio = await launch(path)
  const { page, verdict } = studio
  const fault = page.getByRole('group', { name: 'The sentence of clue 2' })
  async function retype(old: string, line: string) {
    await studio.line(old).click({ position: { x: 5, y: 5 } })
    await page.keyboard.press('Control+End')
    await page.keyboard.press('Shift+Home')
    await page.keyboard.insertText(line)
  }
  await expect(verdict).toHaveText(/^Unique/)

  await retype('Bob at 2', 'Bob at 3  "Bob lives in the middle house."')
  await expect(verdict).toHaveText(/^1 sentence to check · Unique/)
  await expect(fault).toContainText(
    /reads as “Bob lives in the second house.” Its logic says “Bob lives in the third/,
  )
  await verdict.getByRole('button').first().click()
  await expect(page.getByText(/Clue 2: .*gridwright confirm/)).toBeVisible()
  await studio.button('Use the sentence’s meaning').click()
  await expect(studio.line('Bob at 2')).toContainText('middle house')
  await expect(verdict).toHaveText(/^Unique/)

  await retype('Bob at 2', 'Bob at 2  "Bob is boxed in."')
  await expect(fault).toContainText('cannot be checked')
  await studio.button('Confirm the sentence').click()
  await expect(verdict).toHaveText(/^Unique/)

  await page.getByRole('radio', { name: 'Items' }).check()
  await page.getByRole('textbox', { name: 'Item 2' }).fill('Rob')
  await page.keyboard.press('Enter')
  await studio.exportTo(file('bundle.json'), 1)
  expect(JSON.parse(readFileSync(file('bundle.json'), 'utf8')).puzzles[0].puzzle.clues[1].text).toBe(
    'Rob is boxed in.',
  )
  expect(gridwright(['verify', file('bundle.json')]).status).toBe(0)
})

test('a pasted sentence with a doubtful word is shown so, and confirmed only by the author', async ({
  launch,
  file,
}) => {
  const path = file('street.gridwright')
  writeFileSync(path, JSON.stringify(project('name: Ann, Bob\npet: cat, dog\n\nAnn at 1')))
  const studio = await launch(path)
  const { page, verdict } = studio
  await studio.button('Paste a riddle').click()
  await page
    .getByRole('textbox', { name: 'The riddle’s text' })
    .fill('Ann pampers the cat.\nBob sold the dog.\nBob owns the dog.')
  const rows = page.getByRole('list', { name: 'How each sentence was read' }).getByRole('listitem')
  await expect(rows).toContainText(['turn on “pampers”', 'turn on “sold”', 'Bob = dog'])
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('3 read · 2 to confirm · none')
  await rows.first().getByRole('button', { name: 'Confirm or change' }).click()
  await studio.button('Add to this riddle').click()
  await expect(verdict).toHaveText(/^1 sentence to check/)
  await expect(page.getByRole('group', { name: 'The sentence of clue 3' })).toContainText('“sold”')
})

test('convert names a doubtful sentence and the way to confirm it, and still succeeds', ({ file }) => {
  writeFileSync(file('riddle.txt'), 'name: Ann, Bob\npet: cat, dog\nAnn is first.\nAnn pampers the cat.')
  expect(gridwright(['convert', file('riddle.txt'), '-o', file('riddle.json')])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Clue 2: .*“pampers”[^]*gridwright confirm FILE --clue 2/),
  })
  expect(gridwright(['confirm', file('riddle.json'), '--clue', '2']).status).toBe(0)
  expect(gridwright(['confirm', file('riddle.json')]).status).toBe(0)
})

test('sentences are confirmed in a bundle, which then verifies and exports', ({ file }) => {
  const path = file('bundle.json')
  const read = () => JSON.parse(readFileSync(path, 'utf8'))
  expect(
    gridwright(['generate', 'zebra', '--size', '3x2', '--count', '2', '--seed', 'a', '-o', path]).status,
  ).toBe(0)
  const { contentHash, ...made } = read()
  const [other, entry] = made.puzzles
  for (const clue of entry.puzzle.clues.slice(0, 2)) clue.text = 'Glub glub.'
  const confirm = (clues: string) => gridwright(['confirm', path, '--id', entry.id, '--clue', clues])

  // New hashes must not cover up a change that was made by hand.
  for (const changed of [{ ...made, contentHash }, made]) {
    writeFileSync(path, JSON.stringify(changed))
    expect([confirm('1,2').status, read()]).toEqual([2, changed])
  }

  const { evidence, ...unproven } = entry
  writeFileSync(
    path,
    JSON.stringify({ ...made, note: 'kept', puzzles: [other, { ...unproven, tag: 'kept' }] }),
  )
  expect(gridwright(['confirm', path])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Clue 2'),
  })
  expect(confirm('1')).toMatchObject({ status: 2, stderr: expect.stringContaining('Clue 2') })
  expect(confirm('1,2').status).toBe(0)
  expect(read()).toMatchObject({
    note: 'kept',
    contentHash: expect.any(String),
    puzzles: [other, { tag: 'kept', recipe: entry.recipe, evidence: { grade: evidence.grade } }],
  })
  expect(gridwright(['verify', path, '--recipes']).status).toBe(0)
  expect(gridwright(['export', path, '--to', 'bundle', '-o', file('again.json')]).status).toBe(0)
})

for (const [name, content] of Object.entries({
  'riddle.json': JSON.stringify({ id: 'street', note: 'kept', puzzle: riddle('Ann leads.') }, null, 2),
  'riddles.jsonl': ['other', 'street']
    .map((id) =>
      JSON.stringify({ id, note: 'kept', puzzle: riddle(id === 'street' ? 'Ann leads.' : 'Ann is first.') }),
    )
    .join('\n'),
  'street.gridwright': JSON.stringify(project('name: Ann, Bob\nAnn at 1 "Ann leads." # kept')),
})) {
  test(`a sentence in ${name} is confirmed without a window`, ({ file }) => {
    const path = file(name)
    const exported = () => gridwright(['export', path, '--to', 'bundle', '-o', file('bundle.json')])
    writeFileSync(path, content)
    expect(exported()).toMatchObject({ status: 1, stderr: expect.stringContaining('gridwright confirm') })
    expect(gridwright(['confirm', path])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Ann leads.'),
    })
    expect(gridwright(['confirm', path, '--id', 'street', '--clue', '2']).status).toBe(2)
    expect(gridwright(['confirm', path, '--id', 'street', '--clue', '1']).status).toBe(0)
    expect([gridwright(['confirm', path]).status, exported().status]).toEqual([0, 0])
    expect(readFileSync(path, 'utf8')).toContain('kept')
  })
}
