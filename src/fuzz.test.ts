// Every parser of ours, fed its sample cut short at each byte and changed at random. FUZZ_RUNS asks for a longer run.

import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { hashValue } from '@/core/hash'
import { coreCatalog } from '@/core/locales'
import { InputError } from '@/core/messages'
import { Random } from '@/core/generation/random'
import { codeOf } from '@/core/play/report-code'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { readAnswers, writeAnswers } from '@/documents/answers'
import { readCase } from '@/documents/played/cases'
import { readFeedIndex } from '@/documents/feed'
import { documentsCatalog } from '@/documents/locales'
import { readPlan } from '@/documents/plan'
import { quotasOf } from '@/batch/quotas'
import { readRecords } from '@/documents/read'
import { decodeText } from '@/documents/parsing/text'
import { kinds } from '@/kinds'
import { crossword } from '@/kinds/crossword'
import { ipuz } from '@/kinds/crossword/formats/files/ipuz'
import { jpz } from '@/kinds/crossword/formats/files/jpz'
import { puz } from '@/kinds/crossword/formats/files/puz'
import { xd } from '@/kinds/crossword/formats/files/xd'
import { readVocabulary } from '@/kinds/crossword/formats/vocabulary'
import { readWordList } from '@/kinds/crossword/formats/word-list'
import { gridFrom, readGrid } from '@/kinds/crossword/rules/grid-text'
import { math } from '@/kinds/math'
import { readProfiles } from '@/kinds/math/cli/flags'
import { setText } from '@/kinds/math/rules/edits'
import { readRiddleText } from '@/kinds/zebra/prose/riddle-text'
import { readThemeFile, writeThemeFile } from '@/kinds/zebra/themes/file'
import { readSource } from '@/kinds/zebra/notation'
import { themeFromRiddle } from '@/kinds/zebra/themes/own/start'

const RUNS = Number(process.env.FUZZ_RUNS ?? 150)
const t = createTranslator('en', [coreCatalog, documentsCatalog, ...kinds.map(({ catalog }) => catalog)])
const json = JSON.stringify

const RIDDLE = {
  kind: 'zebra',
  positions: 2,
  categories: [
    { name: 'pet', items: ['cat', 'ñu'] },
    { name: 'hat', items: ['red', 'tan'] },
  ],
  clues: [
    { type: 'not', clue: { type: 'same', a: 'pet:cat', b: 'hat:red' }, text: 'No' },
    { type: 'at', a: 'pet:ñu', position: 1 },
  ],
}
const SUM = {
  kind: 'math',
  range: { min: 1, max: 9 },
  evaluation: 'precedence',
  bank: [4],
  grid: [['3', '*', '?', '=', '12']],
}
const WORDS = {
  puzzle: {
    kind: 'crossword',
    title: 'Señal',
    notes: 'N',
    grid: gridFrom('..', '.#'),
    clues: {
      across: [
        {
          number: 1,
          text: 'A b',
          spans: [{ text: 'A ' }, { text: 'b', styles: ['italic'] }],
          enumeration: '3',
        },
      ],
      down: [
        {
          number: 1,
          text: 'C',
          label: '1/2',
          cells: [
            [0, 0],
            [1, 0],
            [0, 1],
          ],
        },
      ],
    },
    circles: [[0, 0]],
    omitted: [[1, 1]],
    bars: [{ row: 1, column: 0, side: 'right' }],
    givens: [{ row: 1, column: 0, text: 'N' }],
  },
  solution: [
    ['O', 'WL'],
    ['N', '#'],
  ],
}
const SAVE = {
  ...{
    format: 'gridwright-save',
    formatVersion: 1,
    id: 'a',
    puzzle: SUM,
    puzzleHash: hashValue(SUM),
    locale: 'en',
  },
  ...{ elapsed: 9, linear: false, settings: { autoCheck: false, consequences: true } },
  events: [
    { type: 'move', move: { type: 'enter', cell: 'C1', value: 4 }, at: 1 },
    { type: 'undo', at: 2 },
  ],
}
const REPORT = {
  ...SAVE,
  ...{ format: 'gridwright-report', appVersion: '1', comment: 'Odd' },
  outcome: { status: 'open', hints: 0, mistakes: {}, autoChecked: false },
}
const FEED = {
  ...{
    format: 'gridwright-feed',
    formatVersion: 1,
    answers: true,
    curve: Array(7).fill('easy'),
    retired: ['b'],
  },
  days: [
    { date: '2028-02-28', withdrawn: true },
    { date: '2028-02-29', id: 'a', kind: 'math', level: 'easy', puzzleHash: '0' },
  ],
}

/** Whatever is accepted must be a sound puzzle that opens in the editor. */
function opened(kind, candidate) {
  kind.schemas.puzzle.parse(candidate.puzzle)
  expect(kind.validate(candidate.puzzle).filter(({ severity }) => severity === 'error')).toEqual([])
  return kind.compile(kind.schemas.draft.parse(kind.toDraft(candidate)))
}

function records(text) {
  const read = readRecords(kinds, text, 'file')
  const bad = read.find(({ type }) => type === 'bad')
  if (bad) throw new InputError(bad.error)
  return read.map(({ id, kind, candidate }) => [id, opened(kind, candidate)])
}

const text = (sample, read) => ({ sample: Buffer.from(sample), read: (bytes) => read(decodeText(bytes)) })
const file = (codec, sample = codec.write(WORDS).bytes) => ({
  sample: Buffer.from(sample),
  read(bytes) {
    const { candidate, losses } = codec.read(bytes)
    return [
      opened(crossword, candidate),
      losses.map((loss) => t(loss)),
      codec.write(candidate).losses.map((loss) => t(loss)),
    ]
  },
})
const list = (role) => (source) => finish(readWordList(source, role))
const DRAFTS = [
  {
    id: 'a',
    kind: 'crossword',
    draft: crossword.toDraft({ puzzle: { ...WORDS.puzzle, style: 'vocabulary' }, solution: WORDS.solution }),
  },
  { id: 'b', kind: 'math', draft: math.toDraft({ puzzle: SUM }) },
]

const PARSERS = {
  'a riddle’s record': text(json({ id: 1, puzzle: RIDDLE, solution: { pet: ['ñu', 'cat'] } }), records),
  'a crossword’s record': text(json(WORDS), records),
  'JSON Lines': text(`${json({ id: 'a', puzzle: SUM })}\n${json(SUM)}\n`, records),
  'a bundle': text(
    json({ format: 'gridwright-bundle', formatVersion: 1, title: 'T', puzzles: [{ id: 'a', puzzle: SUM }] }),
    records,
  ),
  'a project': text(json({ format: 'gridwright-project', formatVersion: 1, puzzles: DRAFTS }), records),
  'a plan': text(
    json({
      seed: 1,
      quotas: [
        { kind: 'zebra', size: '4x3', level: ['easy'], theme: 'show', count: 2 },
        { kind: 'math', size: [7], count: 1 },
      ],
    }),
    (source) => quotasOf(kinds, readPlan(kinds, source), []),
  ),
  'a file of answers': text(
    writeAnswers([{ id: 'a', ...WORDS, evidence: { puzzleHash: hashValue(WORDS.puzzle) } }]),
    (source) => [...readAnswers(source)],
  ),
  'a feed’s index': text(json(FEED), readFeedIndex),
  'a save': text(json(SAVE), (source) => readCase(kinds, source).stored),
  'a bug report': text(json(REPORT), (source) => readCase(kinds, source).stored),
  'a report’s code': text(codeOf(REPORT), (source) => readCase(kinds, source).stored),
  'a recipe': text(
    '{"kind": "math", "seed": 7, "version": 1, "settings": {"size": 7}}',
    (source) => readCase(kinds, source).recipe,
  ),
  'a theme': text(json(JSON.parse(writeThemeFile(themeFromRiddle(RIDDLE, 'Mine')))), (source) =>
    readThemeFile(source, 'file'),
  ),
  'a math profile': text(
    '{"hard": {"range": {"min": 1, "max": 30}, "holeRatio": 0.5, "hardest": "pencil-marks"}}',
    (source) => readProfiles({ readText: () => source }, 'file', 'hard'),
  ),
  'a riddle in sentences': text(
    "pet: cat, ñu, dog\nowner: Zoë/O’Neil, Bo, Al\n1. Zoë doesn't own the cat.\n2. Either Bo or Al is left of the ñu.\nWho owns the dog?\n",
    (source) => readRiddleText(source).riddle,
  ),
  'a riddle’s notation': text(
    'theme: show\npet: cat, ñu, "a dog"\nyear (axis): 1, 2, 3\nhat: red/rose, tan, blue\ncat at 2 # why\nnot (ñu = red or tan before cat)\nask tan\n',
    readSource,
  ),
  'a math board': text('range 1..20\nbank on\n3 x [4] = 12\n+ # - # #\n? ÷ 2! = 1\n=\n5\n', (source) =>
    math.compile(setText(math.blankDraft('en'), source)),
  ),
  'a grid': text('Ñ..#\n....\n#..A\n', readGrid),
  'a word list': text("CAT;50\nniño;60\ncell wall;45\nO'Neil;30\n", list('list')),
  'a clue bank': text(
    'Answer,Clue\ncat,"Small, furry"\nniño,Spain\'s child\nemu,Big bird\n',
    list('clueBank'),
  ),
  'a block list': text('darn\nniño\ncell wall\n', list('blocked')),
  'a vocabulary table': text(
    'Word,Clue\ncat,"Small, ""furry"" pet"\nniño,Spain\'s child\nX-ray,Scan\n',
    (source) => finish(readVocabulary(source, { suggest: () => undefined })),
  ),
  '.puz': file(puz),
  '.ipuz': file(ipuz),
  'a zipped .jpz': file(jpz),
  'a plain .jpz': file(jpz, strFromU8(Object.values(unzipSync(jpz.write(WORDS).bytes))[0])),
  '.xd': file(xd),
}

const SCRAPS = [
  ...[
    'null',
    '[]',
    '{}',
    '""',
    'true',
    '0',
    '-1',
    '256',
    '1e999',
    '0.5',
    '99999999999',
    '"__proto__"',
    'constructor',
  ],
  ...[
    '\ufeff',
    '\u0301',
    '😀',
    'ß',
    '\0',
    '\r',
    '\n',
    '\n\n\n',
    '\t',
    '&#0;',
    '<i>',
    '{*',
    '## Grid\n',
    ' ~ ',
  ],
  ...Array.from('"\\#.,;:=-()[]{}<>&?/ '),
]

/** A few edits: a byte, a stretch removed or repeated, or a scrap beside or in place of a word or value. */
function changed(sample, pick) {
  let bytes = sample.toString('latin1')
  for (let edits = 1 + pick(3); edits > 0; edits--) {
    const at = pick(bytes.length + 1)
    const scrap = Buffer.from(SCRAPS[pick(SCRAPS.length)]).toString('latin1')
    const words = [...bytes.matchAll(/"[^"]*"(?!:)|\[[^[\]]*\]|\d+/g)]
    const word = words.at(pick(words.length + 1)) ?? Object.assign([''], { index: at })
    const other = words.at(pick(words.length + 1))?.[0] ?? ''
    const [from, length, put] = [
      [at, 1, String.fromCharCode(pick(256))],
      [at, pick(20), ''],
      [at, 0, bytes.slice(at, at + pick(40))],
      [at, 0, scrap],
      [word.index, word[0].length, scrap],
      [word.index, word[0].length, other],
    ][pick(6)]
    bytes = bytes.slice(0, from) + put + bytes.slice(from + length)
  }
  return Buffer.from(bytes, 'latin1')
}

async function faultIn(read, bytes) {
  try {
    await read(bytes)
    return undefined
  } catch (error) {
    const isNamed =
      error instanceof InputError && !error.message.includes('error-unexpected') && t(error.reason) !== ''
    return isNamed ? undefined : `${error.stack}\nin ${json(bytes.toString('latin1'))}`
  }
}

describe.each(Object.entries(PARSERS))('%s', (name, { sample, read }) => {
  test('gives a result or a named error wherever it is cut short', async () => {
    expect(await read(sample)).toBeDefined()
    for (let length = 0; length < sample.length; length++) {
      expect(await faultIn(read, sample.subarray(0, length))).toBeUndefined()
    }
  })

  test('gives a result or a named error however it is changed', async () => {
    const random = new Random(name)
    const pick = (count) => random.below(count)
    for (let run = 0; run < RUNS; run++) expect(await faultIn(read, changed(sample, pick))).toBeUndefined()
  })
})
