import { describe, expect, it } from 'vitest'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { finish } from '@/core/work'
import { withoutAnswer } from '@/documents/answers'
import { writeBundle } from '@/documents/bundle'
import { writeProject } from '@/documents/project'
import { kinds } from '@/kinds'
import { exportEdition, packageAssets, proveEdition } from '@/library/node'
import { printOptionsSchema } from '@/print/options'
import { bookOf } from './targets/pdf'
import { TARGET_NAMES } from './targets/names'

const PAGES = ['pdf', 'svg', 'html']
const RECORDS = TARGET_NAMES.filter((name) => !PAGES.includes(name))
const SEED = 'a-secret-seed'
const kindOf = (id) => kinds.find((kind) => kind.id === id)

function generated(id, params, index = 0) {
  const kind = kindOf(id)
  return finish(
    generate(kind, { params: kind.schemas.params.parse(params), seed: SEED, index }, packageAssets),
  ).entry
}

const riddle = generated('zebra', { positions: 4, categories: 3 })
const [board, ...boards] = [0, 1, 2, 3].map((index) => generated('math', { size: 7 }, index))
const crossword = generated('crossword', { size: 5 })
const withClues = (entry, clues) => ({
  id: 'bad',
  puzzle: { ...entry.puzzle, clues },
  solution: entry.solution,
})
const misspelt = {
  ...crossword,
  id: 'bad',
  solution: crossword.solution.with(2, crossword.solution[2].with(2, 'Q')),
}
const FAULTS = {
  'an ambiguous puzzle': ['count', withClues(riddle, riddle.puzzle.clues.slice(0, 2))],
  'a stale sentence': [
    'wording',
    {
      id: 'bad',
      puzzle: {
        kind: 'zebra',
        positions: 2,
        categories: [{ name: 'name', items: ['Ann', 'Bob'] }],
        clues: [{ type: 'at', a: 'name:Ann', position: 1, text: 'Ann lives in the second house.' }],
      },
    },
  ],
  'a wrong key': ['solution', { ...board, id: 'bad', solution: boards[0].solution }],
  'a crossword whose key was changed': ['solution', misspelt],
  'the same with released evidence': [
    'solution',
    { ...misspelt, evidence: { ...misspelt.evidence, solutionHash: undefined } },
  ],
  'a crossword that lacks a clue': [
    'crossword-clues',
    withClues(crossword, { ...crossword.puzzle.clues, down: crossword.puzzle.clues.down.slice(1) }),
  ],
}

const proofOf = (...entries) => finish(proveEdition({ header: {}, entries }))
const exported = (entries, target, settings) => finish(exportEdition(proofOf(...entries), target, settings))
const textOf = ({ files }) => files.map(({ content }) => Buffer.from(content).toString()).join('\n')
const folderOf = ({ files }) => files.map(({ name, content }) => ({ name, text: content }))
const listedIn = (page) => JSON.parse(/id="puzzles">(.*?)<\/script>/.exec(textOf(page))[1]).puzzles

function pagesOf(edition) {
  const book = finish(bookOf(edition, printOptionsSchema.parse({}), { assets: packageAssets, locale: 'en' }))
  return Array.from({ length: book.pageCount }, (_, at) =>
    book
      .draw(at + 1)
      .marks.flatMap(({ text }) => text ?? [])
      .join(' ')
      .replaceAll('\u00a0', ' '),
  )
}

describe.each(TARGET_NAMES)('the target %s', (target) => {
  it('publishes sound puzzles', () => {
    const { files, withheld } = exported([riddle, board, crossword], target)
    expect([files.length > 0, withheld]).toEqual([true, []])
  })

  it.each(Object.entries(FAULTS))('refuses %s, and names it', (_name, [check, entry]) => {
    expect(exported([boards[1], entry], target)).toMatchObject({
      files: [],
      withheld: [{ id: 'bad', failures: [{ check }] }],
      findings: [{ severity: 'error' }],
    })
  })

  it('leaves a faulty puzzle out only when asked to', () => {
    const faulty = Object.values(FAULTS).map(([, entry]) => entry)
    const settings = { leaveOut: true, options: { start: '2028-01-01' } }
    expect(textOf(exported([boards[1], ...faulty], target, settings))).toBe(
      textOf(exported([boards[1]], target, settings)),
    )
  })
})

describe('a draft', () => {
  const entries = [boards[1], ...Object.values(FAULTS).map(([, entry]) => entry)]

  it('marks each puzzle and each page of answers in a book, and claims nothing', () => {
    const pages = pagesOf(proofOf(...entries).draft())
    expect(pages.join().match(/Draft · (?!\d)/g)).toHaveLength(entries.length)
    for (const page of [pages[0], ...pages.filter((text) => text.includes('from page'))])
      expect(page).toContain('Draft')
    expect(pages.join()).not.toMatch(/One solution|No guessing/)
  })

  it('marks every picture, and never draws a wrong key', () => {
    const { files } = exported(entries, 'svg', { draft: true })
    expect(files.map(({ name }) => name.replace(/-.*?(-answer)?\.svg/, '$1'))).toEqual([
      '001',
      '001-answer',
      '002',
      '003',
      '004',
      '004-answer',
      '005',
      '006',
      '007',
      '007-answer',
    ])
    for (const { content } of files) expect(content).toContain('>Draft · ')
    expect(proofOf(FAULTS['a wrong key'][1]).draft().puzzles[0].solution).toEqual(board.solution)
  })

  it('marks each puzzle of a web page', () => {
    const claims = { oneSolution: false, noGuessing: false }
    expect(listedIn(exported(entries, 'html', { draft: true }))).toMatchObject(
      entries.map(() => ({ draft: true, claims })),
    )
  })

  it('gives a web page no answers that do not fit their grid', () => {
    const misfit = { ...crossword, solution: crossword.solution.slice(1) }
    expect(listedIn(exported([misfit], 'html', { draft: true }))[0].solution).toBeUndefined()
  })

  it.each(RECORDS)('cannot be a %s', (target) => {
    expect(() => exported([board], target, { draft: true })).toThrow('publish-no-draft')
  })
})

describe('what is stored beside a puzzle', () => {
  it('is not believed: a page gives the level and the claims that the gates find', () => {
    const gates = ['count', 'deduce'].map((gate) => ({ gate, verdict: 'pass' }))
    const forged = [board, crossword, withoutAnswer(crossword)].map((entry) => ({
      ...entry,
      evidence: { ...entry.evidence, gates, guessing: false, ...(entry.solution && { grade: 'expert' }) },
    }))
    expect(
      listedIn(exported(forged, 'html')).map(({ level, claims }) => [level, claims.oneSolution]),
    ).toEqual([
      [board.evidence.grade, true],
      [crossword.evidence.grade, false],
      [crossword.evidence.grade, false],
    ])
    for (const target of RECORDS) expect(exported(forged, target).withheld).toHaveLength(3)
  })

  it('decides the key: withheld answers print without one, and a project’s are worked out', () => {
    const unfilled = { ...crossword, id: 'unfilled', solution: crossword.puzzle.grid }
    const bare = [...[crossword, riddle].map(withoutAnswer), unfilled]
    expect(exported(bare, 'svg').files).toHaveLength(3)
    expect(pagesOf(proofOf(...bare).edition()).join()).not.toContain('Answer')
    const draft = kindOf('zebra').toDraft({ puzzle: riddle.puzzle })
    const project = writeProject(kinds, {
      puzzles: [{ id: 'a', kind: 'zebra', title: '', draft }],
      presets: [],
      attachments: [],
    })
    expect(finish(proveEdition(project)).edition().puzzles[0].solution).toEqual(riddle.solution)
  })

  it.each([...PAGES, 'feed'])('gives players no seed in a %s', (target) => {
    const text = textOf(exported([riddle, board, crossword], target))
    expect(text.length).toBeGreaterThan(1000)
    expect(text).not.toContain(SEED)
  })
})

describe('a folder that was used before', () => {
  it('loses the answers of its pictures, and nothing else', () => {
    const strangers = [
      { name: '2024-my-answer.svg', text: '<svg/>' },
      { name: '2024-my-answer.png' },
      { name: '007-old.png' },
    ]
    const earlier = [
      ...folderOf(exported([board, riddle], 'svg')),
      ...strangers,
      { name: '007-old-answer.png' },
    ]
    expect(exported([riddle], 'svg', { earlier, options: { answers: false } }).remove).toEqual([
      `001-${board.id}-answer.svg`,
      `002-${riddle.id}-answer.svg`,
      '007-old-answer.png',
    ])
    expect(exported([riddle], 'svg', { earlier }).remove).toEqual([])
  })

  const start = '2028-01-01'
  /** As a release wrote it that kept recipes, and knew no fingerprints. */
  const oldFeed = folderOf(exported([board], 'feed', { options: { start } })).map(({ name, text }) => ({
    name,
    text: text.replace('{"withheld":true}', JSON.stringify(board.recipe)).replace(/,"fingerprint":"\w+"/, ''),
  }))

  it.each([
    [undefined, true],
    [false, false],
  ])('loses the recipes of days from other bundles, and with answers: %s their answers', (answers, kept) => {
    expect(oldFeed[0].text).toContain(SEED)
    const { files } = exported(boards, 'feed', { earlier: oldFeed, options: { answers } })
    const day = JSON.parse(files.find(({ name }) => name === `${start}.json`).content)
    expect([day.id, day.recipe, 'solution' in day]).toEqual([board.id, { withheld: true }, kept])
  })

  const transpose = (grid) => grid[0].map((_, column) => grid.map((row) => row[column]))
  const twin = { id: 'twin', puzzle: { ...board.puzzle, grid: transpose(board.puzzle.grid) } }
  const idsIn = ({ files }) => JSON.parse(files.at(-1).content).days.map(({ id }) => id)

  it('lets a day be withdrawn although its puzzle now fails a gate', () => {
    const revisions = [{ type: 'withdraw', date: start }]
    const { files } = exported([FAULTS['a wrong key'][1]], 'feed', {
      earlier: oldFeed,
      options: { revisions },
    })
    expect(JSON.parse(files[0].content)).toMatchObject({ date: start, withdrawn: true })
  })

  it('says so when a published day changes', () => {
    const { findings } = exported([{ ...boards[0], id: board.id }], 'feed', { earlier: oldFeed })
    expect(findings).toContainEqual({
      severity: 'warning',
      message: { key: 'feed-edited', args: { count: 1, first: start } },
    })
  })

  it('never has one puzzle on two days', () => {
    expect(idsIn(exported([board, { ...board, id: 'copy' }, twin], 'feed'))).toEqual([board.id])
    expect(idsIn(exported([twin, boards[0]], 'feed', { earlier: oldFeed }))).toEqual([board.id, boards[0].id])

    const earlier = folderOf(exported([board, boards[0]], 'feed', { options: { start } }))
    const revised = (revision, entries) =>
      exported(entries, 'feed', { earlier, options: { revisions: [revision] } })
    const [own, other] = [board, boards[0]].map(
      ({ id }) => JSON.parse(earlier.at(-1).text).days.find((day) => day.id === id).date,
    )
    expect(() => revised({ type: 'replace', date: other, id: 'twin' }, [twin])).toThrow('feed-id-taken')
    const withdrawn = folderOf(revised({ type: 'withdraw', date: own }, [board]))
    expect(idsIn(exported([twin], 'feed', { earlier: withdrawn }))).not.toContain('twin')
    expect(exported([{ ...twin, id: boards[0].id }], 'feed', { earlier }).files).toEqual([])
  })
})

it('gives the answers file before the bundle that lacks them', () => {
  const { files } = exported([crossword], 'bundle', { options: { answers: 'apart' } })
  expect(files.map(({ content }) => content.includes('"solution"'))).toEqual([true, false])
})

it('exports a generated bundle again as it was', () => {
  const text = writeBundle(kinds, [riddle, board, crossword], { title: 'Again' })
  expect(JSON.parse(textOf(finish(exportEdition(finish(proveEdition(text)), 'bundle'))))).toEqual(
    JSON.parse(text),
  )
})

it('keeps the keys of a bundle that it does not know, and gives none to players', () => {
  const stored = JSON.parse(writeBundle(kinds, [riddle, board]))
  const [first] = stored.puzzles
  stored.isbn = '978'
  first.desk = { note: 'for-the-desk' }
  first.puzzle.clues[1].weight = 2
  first.recipe.machine = 'for-the-desk'
  const proof = finish(proveEdition(JSON.stringify(stored)))
  const again = (target, options) => textOf(finish(exportEdition(proof, target, { options })))
  expect(JSON.parse(again('bundle'))).toEqual({ ...stored, contentHash: hashValue(stored.puzzles) })
  const { desk, recipe } = JSON.parse(again('bundle', { answers: 'nowhere' })).puzzles[0]
  expect([desk, recipe]).toEqual([first.desk, { withheld: true }])
  expect(again('feed') + again('html')).not.toContain('for-the-desk')
})

it('raises a file’s version only for a puzzle that uses a new rule', () => {
  const versions = (puzzle) => {
    const entry = { id: 'a', puzzle, solution: crossword.solution }
    const draft = kindOf('crossword').toDraft(entry)
    return [
      exported([entry], 'bundle').files[0].content,
      exported([entry], 'feed').files[0].content,
      writeProject(kinds, { puzzles: [{ id: 'a', kind: 'crossword', draft }] }),
    ].map((text) => JSON.parse(text).formatVersion)
  }
  expect(versions(crossword.puzzle)).toEqual([1, 1, 1])
  expect(versions({ ...crossword.puzzle, style: 'free' })).toEqual([2, 2, 2])
})

it('reports how far proving and printing have come', () => {
  const heard = []
  const report = ({ done, total }) => heard.push(`${done}/${total}`)
  const proof = finish(proveEdition({ header: {}, entries: [riddle, board] }, report))
  const { count } = finish(exportEdition(proof, 'pdf', { report }))
  expect([heard.slice(0, 5), heard.at(-1)]).toEqual([
    ['0/2', '1/2', '0/2', '1/2', '2/2'],
    `${count}/${count}`,
  ])
})
