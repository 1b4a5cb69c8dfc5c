import { expect, it } from 'vitest'
import { reasonOf } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { catalog } from '../locales'
import { gridFrom, readGrid } from './grid-text'

it.each([
  ['plain rows', '#.Ñ\n...\nA.#'],
  ['a byte-order mark, Windows line ends and blank lines around', '\ufeff\r\n#.Ñ\r\n...\r\nA.#\r\n\r\n'],
  ['old Mac line ends', '#.Ñ\r...\rA.#'],
  ['lower case, a decomposed letter and stray spaces', '  #.n\u0303 \n  ...\t\n  a.#\u00a0'],
  ['spaces between cells', '# . Ñ\n. . .\nA . #'],
  ['what the readable output prints', '■ · Ñ\n· · ·\nA · ■'],
  ['other marks for empty cells', '#_Ñ\n…\nA?#'],
  ['a spreadsheet’s commas and empty cells', '#,,Ñ\n,,\nA,,#'],
  ['a spreadsheet’s tabs', '#\t\tÑ\n\t\t\nA\t\t#'],
  ['quoted cells and semicolons', '"#";".";"Ñ"\n".";".";"."\n"A";".";"#"'],
  ['a row to each cell of a spreadsheet’s first column', '"#.Ñ",,\n"...",,\n"A.#",,\n,,'],
  ['double spacing', '#.Ñ\n\n...\n\nA.#'],
])('reads a grid with %s', (_, text) => {
  expect(readGrid(text)).toEqual(gridFrom('#.Ñ', '...', 'A.#'))
})

it.each([
  [' \n', 'The file holds no grid.'],
  ['ABCDEF\n...\n...\n...', 'Line 1 has 6 cells, and other rows have 3.'],
  ['...\n.%.\n...', 'Line 2, cell 2: “%” is not'],
  ['AB .\n....', 'Line 1, cell 3: “ ” is not'],
  ['..\n..\n\n..\n..', 'Line 3 is empty, in the middle of the grid.'],
])('names the place and the cause of the fault in %j', (text, reason) => {
  expect.assertions(1)
  try {
    readGrid(text)
  } catch (error) {
    expect(createTranslator('en', [catalog])(reasonOf(error))).toContain(reason)
  }
})
