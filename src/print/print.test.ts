import { unzlibSync } from 'fflate'
import { Parser } from 'htmlparser2'
import { describe, expect, it } from 'vitest'
import { claimsOf } from '@/core/gates/claims'
import { generate } from '@/core/generation'
import { coreCatalog } from '@/core/locales'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { kinds } from '@/kinds'
import { entriesOf } from '@/kinds/crossword/rules/entries/numbering'
import { readResource } from '@/node/resources'
import { typeset } from './book'
import { printCatalog } from './locales'
import { PAPER_IDS, printOptionsSchema } from './options'
import { pdfOf } from './pdf'
import { picturesOf } from './pictures'
import { PAPERS, SAFE_EDGE, textArea } from './style'
import { svgOf } from './svg'

const assets = new AssetStore(readResource)
const t = createTranslator('en', [coreCatalog, printCatalog])
const range = (length) => Array.from({ length }, (_, index) => index)

function generated(id, params) {
  const kind = kinds.find((each) => each.id === id)
  const order = { params: kind.schemas.params.parse(params), seed: 'print', index: 0 }
  return finish(generate(kind, order, assets)).entry
}

const WORDS = 'a river that runs by the old mill, perhaps, or what one says on leaving it behind'.split(' ')

function crossword(
  rows,
  extra = {},
  clueOf = (index) => WORDS.slice(index % 7, (index % 7) + 3 + (index % 6)).join(' '),
) {
  const grid = rows.map((row) => [...row])
  const clues = { across: [], down: [] }
  entriesOf(grid, extra.bars).forEach(({ direction, number }, index) =>
    clues[direction].push({ number, text: clueOf(index) }),
  )
  const solution = grid.map((row) => row.map((cell) => (cell === '#' ? '#' : 'W')))
  return { id: `words-${rows.length}`, puzzle: { kind: 'crossword', grid, clues, ...extra }, solution }
}

const lattice = (side) =>
  range(side).map((row) =>
    range(side)
      .map((column) => ((row + 2 * column) % 7 === 3 ? '#' : '.'))
      .join(''),
  )
const mini = (...clues) => crossword(['...', '...', '...'], {}, (index) => clues[index] ?? 'Filler')

function riddleOf(side) {
  const categories = range(side).map((group) => ({
    name: `Category ${group}`,
    items: range(side).map((item) => `thing ${group}${item}`),
  }))
  const clues = range(8 * side).map((index) => ({
    type: 'before',
    a: `Category 0:thing 0${index % side}`,
    b: `Category 1:thing 1${(index + 1) % side}`,
  }))
  const solution = Object.fromEntries(categories.map(({ name, items }) => [name, items]))
  return { id: 'large-riddle', puzzle: { kind: 'zebra', positions: side, categories, clues }, solution }
}

const TOP = [
  '....#.....#....',
  '....#.....#....',
  '....#.....#....',
  '........#......',
  '###....#.......',
  '......#.....###',
  '.....#.....#...',
]
const daily = crossword(
  [...TOP, '....#.....#....', ...TOP.map((row) => [...row].reverse().join('')).reverse()],
  {
    title:
      'A Very Long Title That Goes On About Rivers, Mills and Leaving, Well Past the End of One Line of Type',
  },
)
const riddle = generated('zebra', { positions: 4, categories: 3, difficulty: 'easy' })
const board = generated('math', { size: 5, difficulty: 'normal', bank: true })
const featured = crossword(['....#', '.....', '.....', '.....', '#....'], {
  author: 'Ωμέγα и Ñandú',
  notes: 'Two lines\nof notes',
  circles: [[0, 0]],
  bars: [{ row: 2, column: 1, side: 'right' }],
  omitted: [[0, 4]],
  shades: [{ row: 0, column: 1, color: '#202080' }],
  givens: [{ row: 1, column: 1, text: 'W' }],
})
featured.solution[2][2] = 'HEART'
featured.puzzle.clues.across[0] = {
  number: 1,
  label: '1/5/6 and 7',
  text: 'x'.repeat(150),
  enumeration: '2,2',
}
featured.puzzle.clues.down[0] = {
  number: 1,
  text: 'H2O, say',
  spans: [
    { text: 'H' },
    { text: '2', styles: ['subscript'] },
    { text: 'O, ' },
    { text: 'say', styles: ['italic', 'underline'] },
  ],
}

const orderOf = (entries, options = {}, header = { title: 'Evening Puzzles' }) => ({
  // Layout is tried on shapes that no gate would pass.
  edition: {
    header,
    puzzles: entries.map(({ evidence, ...entry }) => ({
      ...entry,
      level: evidence?.grade,
      claims: claimsOf(entry.puzzle, evidence),
    })),
  },
  options: printOptionsSchema.parse(options),
  locale: 'en',
})
const bookOf = (...order) => finish(typeset(orderOf(...order), assets))
const textsOf = ({ marks }) => marks.filter(({ type }) => type === 'text')
const wordsOf = (drawing) =>
  textsOf(drawing)
    .map(({ text }) => text)
    .join(' ')
const pagesOf = (book) => range(book.pageCount).map((index) => wordsOf(book.draw(index + 1)))
const said = ({ findings }, severity) =>
  findings.filter((each) => each.severity === severity).map(({ message }) => t(message))
const BARE = { frontMatter: false, sections: false, answers: false }

/** A line of text reaches from the top of its capitals to its baseline. */
function boundsOf(mark) {
  const { x, y, width, size } = mark
  if (mark.type === 'box') return [x, y, x + width, y + mark.height]
  return mark.turned ? [x - 0.66 * size, y - width, x, y] : [x, y - 0.66 * size, x + width, y]
}

function faultsOf(drawing, [left, top, right, bottom], least, isFurniture = () => false) {
  const faults = drawing.marks
    .filter((mark) => {
      const [x1, y1, x2, y2] = boundsOf(mark)
      const isBetween = x1 > left - 0.3 && x2 < right + 0.3
      return (
        !(isBetween && ((y1 > top - 0.3 && y2 < bottom + 0.3) || isFurniture(y1, y2))) || mark.size < least
      )
    })
    .map((mark) => `stray: ${JSON.stringify(mark)}`)
  const lines = textsOf(drawing)
    .map((mark) => [...boundsOf(mark), mark.text])
    .sort((a, b) => a[1] - b[1])
  lines.forEach(([x1, , x2, y2, text], index) => {
    for (let next = index + 1; next < lines.length && lines[next][1] < y2; next++) {
      if (lines[next][0] < x2 - 0.01 && lines[next][2] > x1 + 0.01)
        faults.push(`overlap: ${text} / ${lines[next][4]}`)
    }
  })
  return faults
}

function faultsIn(book, chosen) {
  const options = printOptionsSchema.parse(chosen)
  const { height: paperHeight } = PAPERS[options.paper]
  return range(book.pageCount).flatMap((index) => {
    const { x, y, width, height } = textArea(options, index + 1)
    const drawing = book.draw(index + 1)
    const isFurniture = (y1, y2) =>
      (y1 >= SAFE_EDGE && y2 < y) || (y1 > y + height && y2 <= paperHeight - SAFE_EDGE)
    const inMargins = drawing.marks.filter((mark) => isFurniture(boundsOf(mark)[1], boundsOf(mark)[3]))
    const faults = faultsOf(
      drawing,
      [x, y, x + width, y + height],
      options.largePrint ? 7.5 : 4.5,
      isFurniture,
    )
    // Only the running head and the page number may be there.
    return [...faults, ...(inMargins.length > 2 ? ['in the margin'] : [])].map(
      (fault) => `${index + 1} ${fault}`,
    )
  })
}

describe.each(PAPER_IDS)('on %s paper', (paper) => {
  it.each([
    { perPage: 1 },
    { perPage: 2, language: 'es' },
    { perPage: 4 },
    { perPage: 4, worksheet: true },
    { perPage: 2, largePrint: true, language: 'es' },
  ])('all lies within the margins, and nothing overlaps, with %o', (layout) => {
    const options = { paper, ...layout }
    const book = bookOf([riddle, board, featured, daily], options, {
      title: 'Long '.repeat(30),
      authors: ['A', 'B'],
    })
    expect(said(book, 'error')).toEqual([])
    expect(faultsIn(book, options)).toEqual([])
  })

  it('a 10×10 riddle and a 21×21 crossword get the pages that they need, and it is said', () => {
    const book = bookOf([riddleOf(10), crossword(lattice(21))], { paper })
    expect(said(book, 'error')).toEqual([])
    expect(said(book, 'note').join()).toMatch(/needs? more room, and (each )?runs over three pages or more/)
    expect(faultsIn(book, { paper })).toEqual([])
    const blocks = range(book.pageCount)
      .flatMap((index) => book.draw(index + 1).marks)
      .filter(({ outline, width, height }) => outline?.weight > 1 && width === height)
    expect(blocks).toHaveLength(55)
  })
})

describe('a book', () => {
  it.each(['a4', 'letter'])('has a 15×15 with 78 clues and a long title on one page of %s', (paper) => {
    const clues = [...daily.puzzle.clues.across, ...daily.puzzle.clues.down]
    expect(clues).toHaveLength(78)
    const pages = pagesOf(bookOf([daily], { ...BARE, paper }))
    expect(pages).toHaveLength(1)
    expect(pages[0]).toContain(daily.puzzle.title)
    for (const { number, text } of clues) expect(pages[0]).toContain(`${number} ${text}`)
  })

  it('has sections by level, contents that name their pages, and answers that refer both ways', () => {
    const pages = pagesOf(bookOf([board, mini(), riddle]))
    const pageWith = (text) => pages.findIndex((page) => page.includes(text)) + 1
    const [first, second, answers] = [
      pageWith('1 Street of houses'),
      pageWith('2 Math crossword Normal'),
      pageWith('from page'),
    ]
    const puzzlePage = pages.findLastIndex((page) => page.startsWith('1 Street of houses')) + 1
    expect(first).toBe(3)
    expect(pages[puzzlePage - 2]).toMatch(/^Easy Puzzle 1/)
    expect(pages[2]).toMatch(
      new RegExp(
        `Street of houses \\.+ ${puzzlePage} .*Math crossword \\.+ ${second} .*More puzzles.*Answers \\.+ ${answers} `,
      ),
    )
    expect(pages[puzzlePage - 1]).toContain(`Answer on page ${answers}`)
    expect(pages[answers - 1]).toContain(`1 from page ${puzzlePage} `)
    expect(pages[answers - 1]).toContain(`2 from page ${second} `)
    expect(pages.length % 2).toBe(0)
  })

  it('has the wider margin at the spine', () => {
    const book = bookOf([board, board], { ...BARE, paper: '6x9' })
    const lefts = [1, 2].map((page) => Math.min(...book.draw(page).marks.map(({ x }) => x)))
    expect(lefts).toEqual([54, 36])
  })

  it('puts one, two or four to a page, and says which puzzle needed more', () => {
    const boards = range(8).map(() => board)
    expect([1, 2, 4].map((perPage) => bookOf(boards, { ...BARE, perPage }).pageCount)).toEqual([8, 4, 2])
    expect(said(bookOf([board, riddle], { ...BARE, perPage: 4 }), 'note')).toEqual([
      'Puzzle 2 needs more room, and has half a page.',
    ])
  })

  it('keeps the two pages of a puzzle facing each other', () => {
    const pages = pagesOf(bookOf([daily], { ...BARE, paper: '6x9' }))
    expect(pages.map((page) => /^(Notes|1 A Very|Puzzle 1, continued)/.exec(page)?.[0])).toEqual([
      'Notes',
      '1 A Very',
      'Puzzle 1, continued',
    ])
  })

  it('prints a math board’s range, evaluation rule and bank', () => {
    const [page] = pagesOf(bookOf([board], BARE))
    expect(page).toContain('from 1 to 30. Work out × and ÷ before + and −. Use each tile once.')
    expect(page).toContain(board.puzzle.bank.toSorted((a, b) => a - b).join(' '))
  })

  it('prints a crossword’s enumerations, labels and rebus, and leaves an omitted cell out', () => {
    const book = bookOf([featured], { ...BARE, answers: true })
    const [puzzle, answer] = pagesOf(book)
    expect(puzzle.replaceAll(' ', '')).toContain(`1/5/6and7${'x'.repeat(150)}(2,2)`)
    expect(puzzle).not.toContain('HEART')
    expect(answer).toContain('a = HEART')
    const cells = book.draw(1).marks.filter(({ width, height }) => width === height && width > 30)
    expect(cells.map(({ fill }) => fill ?? 'circle')).toEqual(['circle', '#202080', '#000000'])
  })

  it('leaves a criss-cross’s surroundings blank, and fills a gap that would pass for a cell', () => {
    const { marks } = bookOf([crossword(['...#', '.#.#', '....'], { style: 'vocabulary' })], BARE).draw(1)
    expect(marks.filter(({ width, height }) => width === height && width > 30)).toHaveLength(1)
  })

  it('is a worksheet with a name and a date, in the language of its riddles', () => {
    const spanish = generated('zebra', { positions: 3, categories: 2, difficulty: 'easy', locale: 'es' })
    expect(pagesOf(bookOf([spanish], { worksheet: true }))[0]).toMatch(/^Nombre Fecha .*Solución única/)
  })

  it('sets clues at 16 points or more in large print', () => {
    const clues = textsOf(bookOf([mini('Seen')], { ...BARE, largePrint: true }).draw(1))
    expect(clues.find(({ text }) => text === 'Seen').size).toBeGreaterThanOrEqual(16)
  })

  it('claims one solution and no guessing only where the evidence says so', () => {
    const claims = (entry) =>
      pagesOf(bookOf([entry]))
        .join()
        .match(/Normal|One solution|No guessing/g) ?? []
    const withEvidence = (change) => ({ ...board, evidence: { ...board.evidence, ...change } })
    expect(new Set(claims(board))).toEqual(new Set(['Normal', 'One solution', 'No guessing']))
    expect(claims(withEvidence({ guessing: true }))).not.toContain('No guessing')
    expect(claims({ ...board, evidence: undefined })).toEqual([])
  })

  it('has no answer key for a bundle that left its answers out', () => {
    const book = bookOf([riddle, board].map((entry) => ({ ...entry, solution: undefined })))
    expect(pagesOf(book).join()).not.toContain('Answer')
    expect(said(book, 'note')).toEqual(['Puzzles 1–2 come without their answers, so none are printed.'])
  })
})

describe('the preflight', () => {
  it('keeps —, ’, é, π, Greek and Cyrillic, and two clues with the same text', () => {
    const book = bookOf([mini('— ’ e\u0301 π × ÷ − Жά', 'Twice', 'Twice')], BARE)
    expect(said(book, 'error')).toEqual([])
    expect(pagesOf(book)[0]).toContain('1 — ’ é π × ÷ − Жά 4 Twice 5 Twice')
  })

  it('names a missing glyph and its place, and lists it when a box stands in', () => {
    const entries = [mini('Tokyo is in 日')]
    expect(said(bookOf(entries, BARE), 'error')).toEqual([
      'Puzzle 1 (words-3), page 1: missing glyph. The fonts have no “日” (U+65E5), in “Tokyo is in 日”.',
    ])
    const substituted = bookOf(entries, { ...BARE, substitute: true })
    expect(said(substituted, 'error')).toEqual([])
    expect(said(substituted, 'warning')).toHaveLength(1)
    expect(pagesOf(substituted)[0]).toContain('Tokyo is in □')
    expect(said(bookOf([board], { worksheet: true }, { title: '日' }), 'error')).toEqual([
      expect.stringMatching(/^The title.*U\+65E5/),
    ])
  })

  it('names the puzzle that overflows, its page, and what would fix it', () => {
    const overflow = (side, options) =>
      said(bookOf([board, crossword(lattice(side))], { ...BARE, ...options }), 'error')
    expect(overflow(36, { paper: '6x9' })).toEqual([
      'Puzzle 2 (words-36), page 2: overflow. It does not fit, even in the smallest type. It fits on A4 paper.',
    ])
    expect(overflow(36, { largePrint: true })[0]).toContain('It fits without large print.')
    expect(said(bookOf([board], {}, { title: 'word '.repeat(2000) }), 'error')[0]).toMatch(
      /^Page 1: overflow/,
    )
  })

  it('prints no key from an answer that has not its puzzle’s shape', () => {
    const misshapen = [
      { ...riddle, solution: {} },
      { ...board, solution: [] },
      { ...mini(), solution: [['A']] },
    ]
    expect(said(bookOf(misshapen), 'note').join()).toContain('Puzzles 1–3 come without their answers')
  })
})

describe('a PDF', () => {
  const bytesOf = () => Buffer.from(finish(pdfOf(bookOf([board], { ...BARE, paper: '6x9' }))))

  it('is the same every time, with no date, subset fonts of its own and black ink alone', () => {
    const bytes = bytesOf()
    const text = bytes.toString('latin1')
    expect(bytesOf().equals(bytes)).toBe(true)
    expect(text).toContain('/MediaBox [0 0 432 648]')
    expect(text).not.toMatch(/CreationDate|\/Subtype \/Image/)
    const fonts = new Set(text.match(/(?<=\/BaseFont \/)\S+/g))
    for (const font of fonts) expect(font).toMatch(/^[A-Z]{6}\+Source/)
    expect(text.match(/\/FontFile2/g)).toHaveLength(fonts.size)
    const start = text.indexOf('stream\n') + 7
    const page = Buffer.from(unzlibSync(bytes.subarray(start, text.indexOf('\nendstream')))).toString()
    expect(page).toContain(' TJ')
    expect(page).not.toMatch(/ (rg|scn)$/im)
  })
})

describe('SVG', () => {
  const picturesFor = (entries) => finish(picturesOf(orderOf(entries), assets))

  it('gives each puzzle and each answer a sheet that holds it, under a safe name', () => {
    const { pictures } = picturesFor([
      { ...riddleOf(10), id: '../up' },
      { ...board, id: '../up' },
      { ...daily, solution: undefined },
    ])
    expect(pictures.map(({ name }) => name)).toEqual([
      '001--up',
      '001--up-answer',
      '002--up',
      '002--up-answer',
      '003-words-15',
    ])
    for (const drawing of pictures.map((sheet) => sheet.draw())) {
      expect(faultsOf(drawing, [0, 0, drawing.width, drawing.height], 4.5)).toEqual([])
    }
  })

  it('keeps </script> and =1+1 as plain text, and needs no font', () => {
    const clues = ['</script>', '=1+1', '<b>&amp;"]]>']
    const { pictures, fonts } = picturesFor([mini(...clues)])
    const svg = svgOf(pictures[0].draw(), fonts)
    const tags = new Set()
    let text = ''
    const handlers = { onopentag: (name) => tags.add(name), ontext: (piece) => (text += piece) }
    new Parser(handlers, { xmlMode: true }).end(svg)
    expect([...tags].sort()).toEqual(['defs', 'g', 'path', 'rect', 'svg', 'text', 'use'])
    expect(text.split('\n')).toEqual(expect.arrayContaining(clues))
    for (const id of new Set(svg.match(/(?<=href="#)\w+/g))) expect(svg).toContain(`<path id="${id}" d="M`)
  })
})
