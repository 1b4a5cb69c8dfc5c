import { deflateRawSync } from 'node:zlib'
import { strFromU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { coreCatalog } from '@/core/locales'
import { reasonOf } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { documentsCatalog } from '@/documents/locales'
import { readPuzzleFile } from '@/documents/puzzle-files'
import { crossword } from '../..'
import { compile, toDraft } from '../../rules/compile'
import { renumber, resize, setClue, setFixedClue, toggleBlock, typeInCell } from '../../rules/edits'
import { gridFrom } from '../../rules/grid-text'
import { patternOf } from '../../rules/model'
import { entriesOf } from '../../rules/entries/numbering'
import { ipuz } from './ipuz'
import { jpz } from './jpz'
import { puz } from './puz'
import { xd } from './xd'

const t = createTranslator('en', [coreCatalog, documentsCatalog, crossword.catalog])
const CODECS = { puz, ipuz, jpz, xd }
const bytesOf = (text) => new TextEncoder().encode(text)
const told = ({ losses }) => losses.map((loss) => t(loss))
const clues = (...pairs) => pairs.map(([number, text]) => ({ number, text }))
const cells = (...places) => places.map((place) => Array.from(place, Number))

function refusal(action) {
  try {
    action()
  } catch (error) {
    return t(reasonOf(error))
  }
}

const RING = gridFrom('CAT', 'A#O', 'BOW')
const [ACROSS, DOWN] = [clues([1, 'Purrer'], [3, 'Knot']), clues([1, 'Taxi'], [2, 'Haul'])]
const ring = (fields = {}, solution = RING) => ({
  puzzle: {
    kind: 'crossword',
    title: 'Ring',
    grid: patternOf(RING),
    clues: { across: ACROSS, down: DOWN },
    ...fields,
  },
  solution,
})
const firstClue = (fields) => ring({ clues: { across: [{ number: 1, ...fields }, ACROSS[1]], down: DOWN } })
const firstCell = (letters) => ring({}, [[letters, 'A', 'T'], RING[1], RING[2]])
const ITALIC = [{ text: 'A ' }, { text: 'Cats', styles: ['bold', 'italic'] }, { text: ' role' }]
const LINKED = ring({
  clues: {
    across: [
      { number: 1, label: '1/3', text: 'Pet’s ribbon', cells: cells('00', '01', '02', '20', '21', '22') },
    ],
    down: DOWN,
  },
})
const OWN_NUMBERS = ring({
  labels: [
    { row: 0, column: 0, text: '10' },
    { row: 0, column: 2, text: 'B' },
    { row: 2, column: 0, text: '7' },
  ],
  clues: {
    across: clues([7, 'Knot'], [10, 'Purrer']),
    down: [
      { number: 10, text: 'Taxi' },
      { number: 11, label: 'B', text: 'Haul', cells: cells('02', '12', '22') },
    ],
  },
})

/** A puzzle, the formats that cannot hold it, and what those must say. */
const FEATURES = {
  credits: [ring({ author: 'A & <B>', copyright: '© 2030', notes: 'One\n\n\nA1. Two ~ X' })],
  'a rebus': [firstCell('BOBC')],
  'a letter that is not ASCII': [firstCell('Ñ')],
  'a Greek letter': [firstCell('Ω')],
  'a zero': [firstCell('0')],
  'a colon in a cell': [firstCell(':')],
  'an empty cell': [firstCell('.')],
  'no answers': [{ puzzle: ring().puzzle }],
  circles: [ring({ circles: cells('00', '22') })],
  'a circled rebus': [{ ...firstCell('BOBC'), puzzle: ring({ circles: cells('00') }).puzzle }],
  'given letters': [ring({ givens: [{ row: 0, column: 1, text: 'A' }] })],
  'a clue with —, ’, é and π': [firstClue({ text: 'Café — it’s π' })],
  'a clue that looks like markup': [firstClue({ text: '</script> <i>x</i> &amp; =1+1 ~ 007 {*' })],
  'a clue of two lines': [firstClue({ text: 'One\nand  two' })],
  'an empty clue': [firstClue({ text: '' })],
  'two clues with the same text': [firstClue({ text: 'Knot' })],
  'an enumeration': [firstClue({ text: 'Purrer', enumeration: '1,2' })],
  formatting: [
    firstClue({ text: 'A Cats role', spans: ITALIC }),
    'puz',
    'Formatting such as italics is lost in 1 Across.',
  ],
  'an omitted cell': [ring({ omitted: cells('11') }), 'puz', 'An omitted cell becomes a block.'],
  shading: [
    ring({ shades: [{ row: 0, column: 0, color: '#ffcc00' }] }),
    'puz',
    'A shaded cell loses its colour.',
  ],
  bars: [ring({ bars: [{ row: 2, column: 1, side: 'right' }] }), 'puz', 'A bar is lost.'],
  'no diagram': [ring({ diagramless: true }), 'jpz', 'The puzzle is no longer marked as diagramless.'],
  'a backslash': [firstClue({ text: 'a\\b' }), 'xd', '1 Across: “\\” becomes “＼”.'],
  'a control character': [firstClue({ text: 'a\x07b' }), 'jpz', '1 Across: “U+0007” becomes “\ufffd”.'],
  'a linked answer': [
    LINKED,
    'puz xd',
    'A clue no longer matches its answer’s cells, and goes to the run where it starts: 1/3 Across.',
  ],
  'numbers of its own': [
    OWN_NUMBERS,
    'puz xd',
    '4 clues change their number or list: 7 Across, 10 Across, 10 Down, B Down.',
  ],
  'a clue with no place': [
    ring({
      clues: {
        across: [...ACROSS, { number: 4, label: '•', text: 'Meta', heading: 'Bonus', cells: [] }],
        down: DOWN,
      },
    }),
    'puz xd',
    'A clue has no run of its own and moves to the notes: • Across.',
  ],
}

describe.each(Object.entries(FEATURES))('a puzzle with %s', (_, [candidate, lossy = '', loss]) => {
  test.each(Object.keys(CODECS))('comes back from .%s, or the loss is told', (format) => {
    const written = CODECS[format].write(candidate)
    const read = CODECS[format].read(written.bytes)
    expect(told(read)).toEqual([])
    if (lossy.split(' ').includes(format)) return expect(told(written)).toContain(loss)
    expect(told(written)).toEqual([])
    expect(read.candidate).toEqual(candidate)
  })

  test('is the same after being saved in a project', () => {
    const draft = crossword.schemas.draft.parse(JSON.parse(JSON.stringify(toDraft(candidate))))
    expect(compile(draft).candidate.puzzle).toEqual(candidate.puzzle)
  })
})

test.each(Object.keys(CODECS))('a .%s file is known without its name', async (format) => {
  const { record } = await readPuzzleFile(
    [crossword],
    '-',
    CODECS[format].write(ring()).bytes,
    (_, read) => read,
  )
  expect(record.candidate).toEqual(ring())
  expect(
    await readPuzzleFile([crossword], '-', bytesOf(JSON.stringify(firstClue({ text: 'A1. x ~ y' })))),
  ).toBeUndefined()
})

describe('editing an imported puzzle', () => {
  test('keeps its numbers until it is numbered afresh', () => {
    const edited = setFixedClue(typeInCell(toDraft(OWN_NUMBERS), [1, 0], 'U'), 0, 'Unused')
    expect(compile(edited).candidate.puzzle.labels).toEqual(OWN_NUMBERS.puzzle.labels)
    expect(compile(renumber(toDraft(OWN_NUMBERS))).candidate.puzzle).toEqual(ring().puzzle)
  })

  test('keeps a linked clue, which is not asked for again', () => {
    const { candidate, problems } = compile(setFixedClue(toDraft(LINKED), 0, 'New'))
    expect(candidate.puzzle.clues.across).toEqual([{ ...LINKED.puzzle.clues.across[0], text: 'New' }])
    expect(problems.map(({ message }) => message.key)).not.toContain('crossword-rule-unclued')
  })

  test('keeps the italics around a change of wording', () => {
    const draft = setClue(toDraft(FEATURES.formatting[0]), entriesOf(RING)[0], 'A Cats part')
    expect(compile(draft).candidate.puzzle.clues.across[0].spans).toEqual([
      ...ITALIC.slice(0, 2),
      { text: ' part' },
    ])
  })

  test('leaves no feature in a cell that is gone', () => {
    const features = { omitted: cells('11'), shades: [{ row: 2, column: 2, color: '#ffcc00' }] }
    const draft = toDraft({ ...OWN_NUMBERS, puzzle: { ...OWN_NUMBERS.puzzle, ...features } })
    const { puzzle } = compile(resize(toggleBlock(draft, [1, 1]), 2, 2)).candidate
    expect(crossword.validate(puzzle)).toEqual([])
    expect([puzzle.omitted, puzzle.shades, puzzle.labels.length]).toEqual([undefined, undefined, 1])
  })
})

describe('.puz', () => {
  const file = () => Buffer.from(puz.write(ring({ notes: 'N', circles: cells('00') })).bytes)

  test('has the checksums that the format describes', () => {
    const sum = (text, start = 0) =>
      [...Buffer.from(text, 'latin1')].reduce(
        (c, byte) => ((c % 2 ? (c - 1) / 2 + 32768 : c / 2) + byte) % 65536,
        start,
      )
    const parts = ['\x03\x03\x04\0\x01\0\0\0', 'CATA.OBOW', '----.----', 'Ring\0PurrerTaxiHaulKnotN\0']
    const bytes = file()
    expect([bytes.readUint16LE(0), bytes.readUint16LE(14)]).toEqual([sum(parts.join('')), sum(parts[0])])
    const masked = [...parts.map((part) => sum(part) % 256), ...parts.map((part) => sum(part) >> 8)]
    expect(String.fromCharCode(...masked.map((byte, at) => byte ^ bytes[16 + at]))).toBe('ICHEATED')
    expect(bytes.readUint16LE(bytes.indexOf('GEXT') + 6)).toBe(sum('\x80\0\0\0\0\0\0\0\0'))
  })

  test('is Windows-1252 unless its text needs version 2', () => {
    const [old, recent] = ['it’s —', 'Ā'].map((text) => Buffer.from(puz.write(firstClue({ text })).bytes))
    expect([old.toString('latin1', 24, 27), old.includes(Buffer.from('it\x92s \x97', 'latin1'))]).toEqual([
      '1.3',
      true,
    ])
    expect([recent.toString('latin1', 24, 27), recent.includes('Ā')]).toEqual(['2.0', true])
  })

  test('may have bytes before and after it', () => {
    expect(puz.read(Buffer.concat([Buffer.from('junk\n'), file(), Buffer.from('\r\n')]))).toEqual(
      puz.read(file()),
    )
  })

  test('never gives scrambled letters as answers, and tells of wrong checksums', () => {
    const read = puz.read(file().fill(4, 0x32, 0x33))
    expect(read.candidate.solution).toBeUndefined()
    expect(told(read).join()).toMatch(/checksums are wrong.*scrambled/)
  })

  test('says where it is cut short', () => {
    expect(refusal(() => puz.read(file().subarray(0, 80)))).toBe(
      'The file is cut short in its clues or credits.',
    )
  })
})

describe('.ipuz', () => {
  const file = (fields) => ({
    kind: ['http://ipuz.org/crossword#1'],
    title: 'Ring',
    dimensions: { width: 3, height: 3 },
    puzzle: [
      [1, 0, '2'],
      [0, '#', 0],
      [{ cell: 3 }, 0, 0],
    ],
    solution: [
      ['c', 'A', { value: 'T' }],
      ['A', null, 'O'],
      ['B', 'O', 'W'],
    ],
    clues: { Across: [[1, 'Purrer'], { number: '3', clue: 'Knot' }], 'Down:Down': ['Taxi', 'Haul'] },
    ...fields,
  })
  const read = (fields) => ipuz.read(bytesOf(JSON.stringify(file(fields))))

  test('takes every spelling of cells and clues, and the wrapper', () => {
    expect(ipuz.read(bytesOf(`\ufeffipuz(${JSON.stringify(file())});\n`))).toEqual({
      candidate: ring(),
      losses: [],
    })
  })

  test('takes other markers for blocks and empty cells', () => {
    expect(
      read({
        block: '*',
        empty: '-',
        puzzle: [
          [1, '-', 2],
          ['-', '*', '-'],
          [3, '-', '-'],
        ],
      }).candidate,
    ).toEqual(ring())
  })

  test.each([0, 1])('takes coordinates that count from %i', (origin) => {
    const Across = ACROSS.map(({ number, text }) => ({
      number,
      clue: text,
      cells: [0, 1, 2].map((x) => [x + origin, number - 1 + origin]),
    }))
    expect(read({ clues: { Across, Down: ['Taxi', 'Haul'] } }).candidate).toEqual(ring())
  })

  test('follows an answer that is continued', () => {
    const Across = [
      { number: 1, label: '1/3', clue: 'Pet’s ribbon', continued: [{ direction: 'Across', number: 3 }] },
    ]
    expect(read({ clues: { Across, Down: ['Taxi', 'Haul'] } }).candidate).toEqual(LINKED)
  })

  test('tells HTML from text that only looks like it', () => {
    const { puzzle } = read({ clues: { Across: [[1, '<grin> a<b &amp; <em>c</em>']] } }).candidate
    expect(puzzle.clues.across[0].spans).toEqual([
      { text: '<grin> a<b & ' },
      { text: 'c', styles: ['italic'] },
    ])
  })

  test('lists what it does not keep', () => {
    expect(told(read({ editor: 'E', saved: [['C']] }))).toEqual([
      'A solver’s letters and time are not kept.',
      'These fields are not kept: editor.',
    ])
  })

  test('is written without coordinates for a standard grid', () => {
    expect(strFromU8(ipuz.write(ring()).bytes)).not.toContain('cells')
  })

  test.each([
    [{ kind: ['http://ipuz.org/sudoku#1'] }, 'not a crossword'],
    [{ dimensions: { width: 256, height: 3 } }, '255×255'],
    [{ dimensions: { width: 4, height: 3 } }, '3 rows of 4 cells'],
    [
      { clues: { Across: [[1, 'x'.repeat(10_001)]] } },
      '1 Across: The clue is longer than the limit of 10,000',
    ],
  ])('refuses a bad file, with the cause (%#)', (fields, cause) => {
    expect(refusal(() => read(fields))).toContain(cause)
  })
})

describe('.jpz', () => {
  const xml = strFromU8(Object.values(unzipSync(jpz.write(ring()).bytes))[0])

  test('takes plain XML with any root and namespaces, and ranges of cells', () => {
    const plain = xml
      .replaceAll('crossword-compiler', 'crossword-compiler-applet')
      .replace(/ xmlns="[^"]*"/g, '')
      .replace(/<word id="1">.*/, '<word id="1" x="1-2" y="1"><cells x="3" y="1"/></word>')
    expect(jpz.read(bytesOf(plain))).toEqual({ candidate: ring(), losses: [] })
  })

  test('keeps mixed text in order, with undeclared entities and a declared encoding', () => {
    const changed = xml.replace('Purrer', '007&nbsp;<i>né</i>\n   ok').replace('UTF-8', 'ISO-8859-1')
    expect(jpz.read(Buffer.from(changed, 'latin1')).candidate.puzzle.clues.across[0].text).toBe(
      '007\u00a0né ok',
    )
  })

  test('keeps the answers of another alphabet in its declared encoding', () => {
    const changed = xml.replace('solution="C"', 'solution="\xc6"').replace('UTF-8', 'windows-1251')
    expect(jpz.read(Buffer.from(changed, 'latin1')).candidate.solution[0]).toEqual(['Ж', 'A', 'T'])
  })

  test('takes CDATA as it stands, and an entity in an attribute once', () => {
    const changed = xml
      .replace('Purrer', '<![CDATA[<i>&amp;]]>')
      .replace('solution="C"', 'solution="&amp;lt;"')
    const { puzzle, solution } = jpz.read(bytesOf(changed)).candidate
    expect([puzzle.clues.across[0].text, solution[0][0]]).toEqual(['<i>&amp;', '&LT;'])
  })

  test('passes over the files that macOS adds to a zip', () => {
    const archive = zipSync({ '__MACOSX/._a.xml': bytesOf('junk'), 'a.xml': bytesOf(xml) })
    expect(jpz.read(archive)).toEqual({ candidate: ring(), losses: [] })
  })

  test('stops a zip bomb that lies about its size', () => {
    const packed = deflateRawSync(Buffer.alloc(33 * 2 ** 20), { level: 1 })
    const bomb = Buffer.from(zipSync({ 'a.xml': packed }, { level: 0 }))
    bomb.writeUint16LE(8, 8)
    expect(refusal(() => jpz.read(bomb))).toContain('32 MiB')
  })

  test.each([
    ['<a>'.repeat(65), '64 levels'],
    [xml.slice(0, xml.indexOf('</grid>')), '“grid” is never closed'],
    [xml.replace('<cell x="1"', '<cell x="9"'), 'x="9" y="1" is not in the 3×3 grid'],
  ])('refuses a bad file, with the cause (%#)', (text, cause) => {
    expect(refusal(() => jpz.read(bytesOf(text)))).toContain(cause)
  })
})

describe('.xd', () => {
  const CLUES = 'A1. Purrer ~ CAT\nA3. Knot ~ BOW\n\nD1. Taxi ~ CAB\nD2. Haul ~ TOW\n'
  const read = (text) => xd.read(bytesOf(text))

  test.each([
    ['blank lines', `Title: Ring\n\n\nCAT\nA#O\nBOW\n\n\n${CLUES}`],
    [
      'too few blank lines, indented, from Windows',
      `\ufeffTITLE: Ring\n\n  CAT\n  A#O\n  BOW\n\n${CLUES}`.replaceAll('\n', '\r\n'),
    ],
    [
      'blank lines, copied from a web page',
      `Title: Ring\n\n\nCAT\nA#O\nBOW\n\n\n${CLUES}`.replaceAll(' ', '\u00a0'),
    ],
    [
      'headings in any order, and dots for blocks',
      `## Clues\n${CLUES}## grid\n<!-- x -->\nCAT\nA.O\nBOW\n## Metadata\ntitle: Ring`,
    ],
  ])('takes sections split by %s', (_, text) => {
    expect(read(text)).toEqual({ candidate: ring(), losses: [] })
  })

  test('takes digits as rebus keys, and lower case as the Special header says', () => {
    const { candidate } = read('Rebus: 1=BOBC\nSpecial: shaded\n\n\n1aT\nA#O\nBOW\n')
    expect([candidate.solution[0], candidate.puzzle.shades]).toEqual([
      ['BOBC', 'A', 'T'],
      [{ row: 0, column: 1, color: '#dcdcdc' }],
    ])
  })

  test('takes the later syntax: bare styles, literal text, pictures and several answers', () => {
    const { candidate, losses } = read(
      '## Metadata\nrebus: 1=A|U\n## Grid\nC1T\nA#O\nBOW\n## Clues\n' +
        'A1. x {\\~\\} {!y | src: y.png!} ~ CAT ~ CUT\nA1. A hint ~ CAT\n## Design\nO, P { background: circle }\n\nO..\n...\n..P',
    )
    expect(candidate.puzzle).toMatchObject({
      circles: cells('00', '22'),
      clues: { across: clues([1, 'x ~ y']) },
    })
    expect([candidate.solution, losses.length]).toEqual([RING, 3])
  })

  test.each(['A1.', 'D1.'])('refuses a damaged line for %s, and does not print it as a note', (name) => {
    const text = `CAT\nA#O\nBOW\n\n\n${CLUES.replace(name, `*${name}`)}`
    expect(refusal(() => read(text))).toMatch(new RegExp(`\\*${name}.*is among the clues`))
  })

  test('takes the letter under a star from the clues', () => {
    expect(read(`C*T\nA#O\nBOW\n\n\n${CLUES}`).candidate.solution).toEqual(RING)
  })

  test('finds odd numbers by the answers', () => {
    const { puzzle } = read('CAT\nA#O\nBOW\n\n\nA1. Purrer ~ CAT\nA2. Knot ~ BOW\n').candidate
    expect(puzzle.labels).toEqual([
      { row: 0, column: 0, text: '1' },
      { row: 2, column: 0, text: '2' },
    ])
  })

  test('tells when an answer is not in the grid', () => {
    expect(told(read(`CAT\nA#O\nBOW\n\n\n${CLUES.replace('CAB', 'CUB')}`))[0]).toContain(
      'one clue is not what the grid has',
    )
  })
})
