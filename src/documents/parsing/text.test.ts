import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { decodeText } from './text'

const RIDDLE = readFileSync('src/kinds/zebra/rules/samples/zebra-1962.es.txt', 'utf8')

test.each([0x92, 0xa0, 0xe9, 0xff])('the stray byte %i costs a UTF-8 riddle one character', (byte) => {
  const bytes = Buffer.concat([Buffer.from(`${RIDDLE}# a`), Buffer.of(byte), Buffer.from(`\n${RIDDLE}`)])
  expect(decodeText(bytes)).toBe(`${RIDDLE}# a\ufffd\n${RIDDLE}`)
})

test.each([
  ['no accent', ''],
  ['one accent', 'café'],
])('a long UTF-8 file with %s at its end is read as it is', (_, end) => {
  const text = JSON.stringify({ story: 'The man in the red house and the other one. '.repeat(20_000) + end })
  expect(decodeText(Buffer.from(text))).toBe(text)
})

test.each([0, 50_000])('a Windows-1252 list keeps an accent that follows %i plain words', (count) => {
  const plain = 'gato;50\r\n'.repeat(count)
  expect(decodeText(Buffer.from(`${plain}ni\xf1o;\x93ni\xf1a\x94`, 'latin1'))).toBe(`${plain}niño;“niña”`)
})

test.each(['caf\xe9', 'caf\xe9\n', 'OTTO;50\nni\xf1o;50', 'cr\x8fme,ni\xf1o'])(
  'the short Windows-1252 list %j is read',
  (text) => {
    expect(decodeText(Buffer.from(text, 'latin1'))).toBe(text)
  },
)

test('English prose with one accent is not taken for Windows-1252', () => {
  const text = 'café,The place for a drink and the paper\nthing,One of the items in the list'
  expect(decodeText(Buffer.from(text))).toBe(text)
})
