import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { coreCatalog } from '@/core/locales'
import { reasonOf } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { documentsCatalog } from '@/documents/locales'
import { readTableFile, sheetNote } from '@/documents/parsing/table-file'
import { decodeText } from '@/documents/parsing/text'
import { workbookOf } from '@/documents/fixtures'
import { crossword } from '..'
import { readTheme } from '../engine/generate/params'
import { readGrid } from '../rules/grid-text'
import { spell } from '../rules/letters'
import { readVocabulary } from './vocabulary'
import { readWordList } from './word-list'

const t = createTranslator('en', [coreCatalog, documentsCatalog, crossword.catalog])
const read = (text, answerColumn = undefined) =>
  finish(readVocabulary(text, { answerColumn, suggest: () => undefined }))
const pairs = (text, column = undefined) =>
  read(text, column).rows.map((row) => [row.type === 'usable' ? row.answer : t(row.reason), row.clue])
const words = (text) => read(text).rows.map(({ word }) => word)
const notes = (text) =>
  read(text)
    .notes.map((note) => t(note))
    .join('\n')
const list = (text, role = 'list') => finish(readWordList(text, role))
const answers = (text, role = 'list') => list(text, role).words.map(({ answer }) => answer)
const refusal = async (action) => {
  try {
    await action()
  } catch (error) {
    return t(reasonOf(error))
  }
}

const RIVER = [
  ['otter', 'A river animal, and a swimmer'],
  ['heron', 'A tall wading bird'],
  ['beaver', 'It builds dams'],
]
const EXPECTED = RIVER.map(([word, clue]) => [word.toUpperCase(), clue])
const table = (row, joint = '\n') => RIVER.map(([word, clue], at) => row(word, clue, at)).join(joint)
const guid = (at) => ['f8Kq2zPa1b', '"#m3n;7xw0c"', 'b5Lr9yUe4d'][at]

describe.each([
  [
    'Anki’s ids, note types, decks and tags',
    '#separator:tab\n#html:false\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n' +
      table(
        (w, c, at) =>
          `${guid(at)}\tBasic\tRiver life\t${w}\t${c}\tchapter-${at} animals::of::the::river::bank`,
      ),
  ],
  [
    'Anki with semicolons',
    `#separator:Semicolon\n#deck column:1\n${table((w, c, at) => `Deck${at};${w};${c}`)}`,
  ],
  [
    'Anki’s header in a Markdown fence',
    `\`\`\`\n#guid column:1\n${table((w, c, at) => `${guid(at)}\t${w}\t${c}`)}\n\`\`\``,
  ],
  [
    'Anki’s header, saved again with semicolons',
    `#separator:tab\n#guid column:1\n${table((w, c, at) => `${guid(at)};${w};${c}`)}`,
  ],
  ['Anki’s own names for its fields', `#columns:Lemma\tGloss\n${table((w, c) => `${w}\t${c}`)}`],
  ['the question on a card’s front', `Front\tBack\n${table((w, c) => `${c}\t${w}`)}`],
  ['Anki with spaces', `#separator:Space\n${table((w, c) => `${w} "${c}"`)}`],
  ['Anki’s column names', `#separator:|\n#columns:Clue|Word\n#deck:River\n${table((w, c) => `${c}|${w}`)}`],
  [
    'Anki’s HTML and sounds',
    `#separator:tab\n#html:true\n${table((w, c) => `<b>${w}</b>&nbsp;[sound:${w}.mp3]\t"<div class=""a"">${c.replace(' ', '<br>')}</div><img src=""a.png"">"`)}`,
  ],
  [
    'an older Anki export',
    table((w, c) => `${w} [sound:${w}.mp3]\t<i>${c}</i>\tbiology::freshwater::animals::chapter-one`),
  ],
  ['Quizlet’s tabs and semicolons', table((w, c) => `${w}\t${c};`, '')],
  ['Quizlet’s commas and semicolons', table((w, c) => `${w},${c}`, ';')],
  ['Quizlet’s dashes and blank lines', table((w, c) => `${w} - ${c}`, '\n\n')],
  ['each clue below its answer', table((w, c) => `${w}\n${c}`, '\n\n')],
  ['"word clue" lines', table((w, c) => `${w} ${c}`)],
  ['"WORD clue" lines', table((w, c) => `${w.toUpperCase()} ${c}`)],
  [
    '"Word Clue" lines under a header',
    `Word Clue\n${table((w, c) => `${w[0].toUpperCase()}${w.slice(1)} ${c}`)}`,
  ],
  [
    'numbered "word clue" lines under a title',
    `River animals\n${table((w, c, at) => `${at + 1}. ${w} ${c}`)}`,
  ],
])('a table with %s', (_, text) => {
  it('is laid out as a clean one', () => expect(pairs(text)).toEqual(EXPECTED))
  it('is a clue bank', () =>
    expect(list(text, 'clueBank').words.map(({ answer, clue }) => [answer, clue])).toEqual(EXPECTED))
})

describe('flash cards', () => {
  it('make an answer and its clue of a cloze', () => {
    expect(pairs('#html:true\n#separator:tab\nThe {{c1::otter::animal}} floats\t')).toEqual([
      ['OTTER', 'The ___ floats'],
    ])
  })

  it('leave a clue about HTML as it is', () => {
    expect(pairs('bold\tWhat <b> makes\nbreak\tThe <br> tag')).toEqual([
      ['BOLD', 'What <b> makes'],
      ['BREAK', 'The <br> tag'],
    ])
  })
})

describe('lines with no separator', () => {
  it('keep an answer of two words whole, where the clue’s capital shows its end', () => {
    expect(pairs('cell wall A stiff layer\ngene It is inherited')[0]).toEqual(['CELLWALL', 'A stiff layer'])
  })

  it.each([
    'cell wall\ngolgi body\nrough endoplasmic reticulum',
    'New York\nSan Luis Obispo\nRio de Janeiro',
    'ICE CREAM\nHOT DOG',
    'DNA polymerase\nRNA splicing\nATP synthase',
  ])('are phrases in %j, and a note says how to make them clues', (text) => {
    expect(words(text)).toEqual(text.split('\n'))
    expect(answers(text)).toEqual(text.toUpperCase().replaceAll(' ', '').split('\n'))
    expect(notes(text)).toContain('If the first word is the answer')
  })

  it('are split after the first word when column 1 is chosen', () => {
    expect(pairs('otter river animal\nheron tall bird', 1)).toEqual([
      ['OTTER', 'river animal'],
      ['HERON', 'tall bird'],
    ])
  })
})

describe('a line that starts with #', () => {
  it.each(['# of legs on a spider', '#blessed, for one', '# symbol'])(
    'is a row if %j is its clue',
    (clue) => {
      expect(pairs(`Clue,Word\n${clue},eight\nOpposite of day,night\nNot left,right`)[0]).toEqual([
        'EIGHT',
        clue,
      ])
      expect(pairs(`Opposite of day\tnight\nNot left\tright\n${clue}\teight`)[2]).toEqual(['EIGHT', clue])
    },
  )

  it('is a comment if it is no row', () => {
    const text =
      '# Made by Ann,May\nClue,Word\n# Unit 2,\n# hard ones, optional\nOpposite of day,night\nNot left,right'
    expect(words(text)).toEqual(['night', 'right'])
  })

  it('is named if it could have been an answer', () => {
    const text = 'cat,A pet\n#hashtag,A label\nemu,A big bird'
    expect(words(text)).toEqual(['cat', 'emu'])
    expect(notes(text)).toBe('Line 2 starts with # and is skipped as a comment: #hashtag, A label')
  })
})

describe('a header over one column', () => {
  it.each([
    'Word',
    'words',
    'WORD LIST',
    'Spelling words',
    'Term',
    'Palabra',
    'Lista de palabras',
    'Español',
    'Week 3 test\n\nVocabulary',
  ])('%j is no answer, and is named', (header) => {
    const text = `${header}\nnucleus\nenzyme\ntissue`
    expect(words(text)).toEqual(['nucleus', 'enzyme', 'tissue'])
    for (const role of ['list', 'blocked'])
      expect(answers(text, role)).toEqual(['NUCLEUS', 'ENZYME', 'TISSUE'])
    expect(t(list(text).notes[0])).toContain('is read as the header')
  })

  it.each(['solution\nsolvent\nsolute', 'Front\nSide\nTop'])('is not taken from %j', (text) => {
    expect(words(text)).toEqual(text.split('\n'))
  })
})

describe('a table of bare words', () => {
  it('takes no clues from a column of remarks that are all alike', () => {
    expect(read('Word,Remarks\ncat,checked\nemu,checked').clueColumn).toBeUndefined()
  })

  it('keeps a cell with a line break whole', () => {
    expect(answers('Word\n"cell\nwall"\ngene')).toEqual(['CELLWALL', 'GENE'])
  })
})

describe('an answer never changes silently', () => {
  const saved = (text) => decodeText(Buffer.from(text, 'latin1'))

  it.each([
    ['ni\x96o', '–'],
    ['canci\x97n', '—'],
    ['caf\x8e', 'Ž'],
    ['h\x99tel', '™'],
    ['ni?o', '?'],
    ['d\xeda ni\xc3\xb1o', 'Ã±'],
    ['\xea\xee\xf8\xea\xe0', 'êîøêà'],
  ])('%j, saved in another encoding, is refused with its row and character', (word, character) => {
    expect(read(saved(`Word,Clue\n${word},A clue`)).rows).toMatchObject([
      {
        type: 'unusable',
        line: 2,
        reason: { key: 'crossword-answer-misread', args: { characters: character } },
      },
    ])
    expect(list(saved(`gato\n${word}\nperro`))).toMatchObject({
      words: { length: 2 },
      rejected: [{ line: 2 }],
    })
  })

  it('warns of a clue that is garbled', () => {
    expect(
      read('cat,Itâ€™s a pet\nemu,A bird—a big one').rows.map(({ warnings }) => warnings.length),
    ).toEqual([1, 0])
  })

  it('doubts an apostrophe only in a file that is misread', () => {
    expect(answers(saved('d\x92a\nni\x96o\ngato'))).toEqual(['GATO'])
    expect(answers('l’eau\nnorth–south\nBose–Einstein\nSÃO\nŽižek\nhääyö')).toHaveLength(6)
  })

  it.each([
    ['canción', '“canción” is written CANCION, without “ó”.'],
    ['St. John’s', '“St. John’s” is written STJOHNS, without “. ’”.'],
    ['Straße', '“Straße” is written STRASSE, without “ß”.'],
    ['pingüino', '“pingüino” is written PINGUINO, without “ü”.'],
    ['ca\u200bt', '“ca\u200bt” is written CAT, without “U+200B”.'],
  ])('names what %s loses', (word, said) => {
    expect(t(read(`${word},A long clue`).rows[0].respelling)).toBe(said)
    expect(list(`emu\n${word}`).notes.map((note) => t(note))).toEqual([`Line 2: ${said}`])
  })

  it('names the first thousand words of a long list, and says that there are more', () => {
    const said = list('canción\n'.repeat(1500)).notes
    expect([said.length, t(said.at(-1))]).toEqual([1001, 'Further notes like these are not shown.'])
  })

  it('says nothing of a word that keeps its letters', () => {
    expect(list('niño\ncell wall\nX-ray\nMüller\nnin\u0303a').notes).toBeUndefined()
  })

  it.each(['Potato', 'Father'])('says that papá and papa collide, with the clue %s', (clue) => {
    expect(pairs(`word,clue\npapá,Father\npapa,${clue}`)[1][0]).toBe(
      '“papa” and “papá”, on line 2, are both written PAPA in a grid.',
    )
  })
})

describe('a right-to-left answer', () => {
  it.each(['שלום', 'سلام'])('%s is refused with that reason wherever an answer is made', async (word) => {
    const reasons = [
      pairs(`word,clue\n${word},peace`)[0][0],
      pairs(`${word},peace\n${word}${word},more`)[0][0],
      t(list(word).rejected[0].reason),
      await refusal(() => readTheme([word], 15)),
      await refusal(() => readGrid(`${word}\n....`)),
    ]
    for (const reason of reasons) expect(reason).toContain('right to left')
  })

  it('may be a clue, and can still be typed into a puzzle that has one', () => {
    expect(pairs('word,clue\npeace,שלום')).toEqual([['PEACE', 'שלום']])
    expect(spell('ש')).toMatchObject({ answer: 'ש' })
  })
})

describe('a workbook', () => {
  const textOf = async (bytes, sheet = undefined) => (await readTableFile(bytes, sheet)).text

  it('is read past a title, empty rows and columns, numbers and rich text, by its own row numbers', async () => {
    const text = await textOf(
      workbookOf({
        Words: [
          [null, 'River life'],
          [],
          [null, 'No.', 'Word', null, 'Clue'],
          [null, 1, ['ot', 'ter'], null, ['A "river" ', 'animal,\nwith fur']],
          [null, 2, 'third', null, 0.1 + 0.2],
          [null, 3, true, null, '# 1 & not false'],
        ],
      }),
    )
    expect(read(text)).toMatchObject({
      title: 'River life',
      rows: [
        { line: 4, answer: 'OTTER', clue: 'A "river" animal, with fur' },
        { line: 5, answer: 'THIRD', clue: '0.3' },
        { line: 6, answer: 'TRUE', clue: '# 1 & not false' },
      ],
    })
  })

  it('keeps a cell whole in a single column', async () => {
    const text = await textOf(workbookOf({ Words: [['Word'], ['Paris, Texas'], ['Rome']] }))
    expect(answers(text)).toEqual(['PARISTEXAS', 'ROME'])
  })

  it('may be a long word list', async () => {
    const rows = Array.from({ length: 20_000 }, (_, at) => [`w${at}`, at % 100])
    expect(list(await textOf(workbookOf({ Words: rows }))).words.at(-1)).toEqual({
      answer: 'W19999',
      score: 99,
    })
  })

  it('gives its first sheet of words, names the others, and gives one that is asked for', async () => {
    const bytes = workbookOf({
      Empty: [],
      About: [['Instructions'], ['Print one of these for each pupil.']],
      River: RIVER,
      Pets: [
        ['cat', 'It purrs'],
        ['dog', 'It barks'],
        ['hen', 'It lays'],
        ['rat', 'It gnaws'],
      ],
    })
    const file = await readTableFile(bytes)
    expect(pairs(file.text)).toEqual(EXPECTED)
    expect(t(sheetNote(file))).toBe('The sheet “River” is read. Not read: About, Pets.')
    expect(words(await textOf(bytes, 'Pets'))).toEqual(['cat', 'dog', 'hen', 'rat'])
    expect(await refusal(() => textOf(bytes, 'Farm'))).toContain('There are: About, River, Pets.')
  })

  const withSheet = (xml) => workbookOf({ A: [] }, { 'xl/worksheets/sheet1.xml': xml })
  it('may leave out its cells’ addresses', async () => {
    const row = (cells) =>
      `<row>${cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join('')}</row>`
    const bytes = withSheet(
      `<worksheet><sheetData>${[...RIVER, ['ñu', 'A gnu']].map(row).join('')}</sheetData></worksheet>`,
    )
    expect(pairs(await textOf(bytes))).toEqual([...EXPECTED, ['ÑU', 'A gnu']])
  })

  it.each([
    ['cut short', () => workbookOf({ A: RIVER }).subarray(0, 400), 'damaged'],
    [
      'with a broken sheet',
      () =>
        withSheet(
          '<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>9</v></c></row></sheetData></worksheet>',
        ),
      'damaged',
    ],
    ['that is empty', () => workbookOf({ A: [] }), 'empty'],
    ['that is too large', () => withSheet(' '.repeat(65 * 1024 * 1024)), '64 MiB'],
    [
      'with a cell in the far corner',
      () =>
        withSheet(
          '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
        ),
      '10,000,000 cells',
    ],
    ['from an older Excel', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0), '.xls)'],
    ['from LibreOffice', () => zipSync({ 'content.xml': strToU8('<a/>') }), '.ods'],
    ['from Numbers', () => zipSync({ 'Index/Document.iwa': strToU8('a') }), 'Numbers'],
  ])('%s is refused with the cause', async (_, make, cause) => {
    expect(await refusal(() => textOf(make()))).toContain(cause)
  })
})

it('reads accents that a Mac saved apart from their letters as it does any others', () => {
  const table = 'word,clue\nniño,Un crío\ngato,Felino doméstico'
  expect(pairs(table.normalize('NFD'))).toEqual(pairs(table))
})
