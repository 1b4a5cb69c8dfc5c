import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, openSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const read = (path) => readFileSync(path, 'utf8')
const draft = { text: 'pet: cat, dog\ncat at 1' }
const project = JSON.stringify({
  format: 'gridwright-project',
  formatVersion: 1,
  puzzles: [{ id: 'a', kind: 'zebra', draft }],
})
const TABLE = 'otter,Swims\ntrout,Fish\nreed,Plant\n'

function refused(args, path, reason) {
  const before = read(path)
  expect(gridwright(args), args.join(' ')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  })
  expect(read(path)).toBe(before)
}

test('no command writes over a project', ({ file }) => {
  const [work, bundle, plan, table] = ['work.json', 'b.json', 'plan.json', 'x.csv'].map(file)
  writeFileSync(work, project)
  writeFileSync(table, TABLE)
  writeFileSync(plan, JSON.stringify({ quotas: [{ kind: 'math', count: 100_000 }] }))
  gridwright(['generate', 'math', '-o', bundle])
  for (const command of [
    ['generate', 'crossword', '--count', '100000'],
    ['layout', table],
    ['convert', bundle],
    ['convert', work],
    ['batch', plan],
    ['export', work, '--to', 'bundle'],
    ['export', bundle, '--to', 'pdf'],
  ])
    refused([...command, '-o', work], work, 'Gridwright project')
  for (const name of ['run.report.json', 'run.vol-007.json']) {
    const folder = file(`with-${name}`)
    mkdirSync(folder)
    writeFileSync(`${folder}/${name}`, project)
    refused(['batch', plan, '-o', `${folder}/run.json`], `${folder}/${name}`, 'Gridwright project')
  }
})

test('no command writes over an input that its output cannot stand in for', ({ file }) => {
  const [bundle, link, plan, table] = ['b.json', 'link.json', 'plan.json', 'x.csv'].map(file)
  writeFileSync(table, TABLE)
  writeFileSync(plan, JSON.stringify({ quotas: [{ kind: 'math', count: 1 }] }))
  gridwright(['generate', 'math', '-o', bundle])
  symlinkSync(bundle, link)
  refused(['layout', table, '-o', table], table, 'input')
  refused(['generate', 'crossword', '--block', table, '-o', table], table, 'input')
  refused(['convert', bundle, '-o', link], bundle, 'input')
  refused(['export', link, '--to', 'pdf', '-o', bundle], bundle, 'input')
  refused(['batch', plan, '-o', plan], plan, 'input')
  refused(['batch', plan, '--fallback', link, '-o', bundle], bundle, 'input')

  const stdio = [openSync(table, 'r'), 'ignore', 'ignore']
  expect(
    spawnSync(process.execPath, ['bin/gridwright.js', 'layout', '-', '-o', table], { stdio }).status,
  ).toBe(2)
  expect(read(table)).toBe(TABLE)

  expect(gridwright(['export', bundle, '--to', 'bundle', '--title', 'Again', '-o', link]).status).toBe(0)
  expect(JSON.parse(read(bundle)).title).toBe('Again')
})

test('the studio exports over no project and no opened file, and writes several files or none', async ({
  launch,
  file,
}) => {
  const [work, bundle, first, second] = ['work.gridwright', 'b.json', 'first.json', 'second.json'].map(file)
  writeFileSync(work, project)
  writeFileSync(bundle, 'opened')
  const { app, page } = await launch(work)
  const picking = (...paths) =>
    app.evaluate(({ dialog }, left) => {
      dialog.showSaveDialog = async () => ({ canceled: left[0] === '', filePath: left.shift() })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [left.shift()] })
    }, paths)
  const save = async (...paths) => {
    await picking(...paths)
    const requests = paths.map((_, index) => ({ type: 'json', text: `${index}`, suggestedName: 'a' }))
    const outcome = await page.evaluate((all) => window.gridwright.saveFiles(all), requests)
    return outcome.reason?.args.detail.key ?? outcome.type
  }
  await picking(bundle)
  await page.evaluate(() => window.gridwright.chooseFile('bundle'))

  expect(await save(first, work)).toBe('file-is-project')
  expect(await save(first, bundle)).toBe('file-is-input')
  expect(await save(first, first)).toBe('file-written-twice')
  expect(await save(first, '')).toBe('cancelled')
  expect([existsSync(first), read(work), read(bundle)]).toEqual([false, project, 'opened'])
  expect(await save(first, second)).toBe('done')
  expect([first, second].map(read)).toEqual(['0', '1'])
})
