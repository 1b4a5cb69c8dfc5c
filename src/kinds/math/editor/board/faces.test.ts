import { describe, expect, it } from 'vitest'
import { createTranslator } from '@/core/messages/translator'
import { mathCatalog } from '../../locales'
import { compile } from '../../rules/compile'
import { puzzleOf } from '../../rules/draft'
import { draftFromText } from '../../rules/samples'
import { facesOf, sameBoard } from './faces'
import { differenceLayer, problemLayer } from './layers'

const t = createTranslator('en', [mathCatalog])
const gridOf = (text) => puzzleOf(draftFromText(text)).grid

function marked(text) {
  const draft = draftFromText(text)
  return facesOf(draft, [problemLayer(gridOf(text), compile(draft).problems)], t)[0]
}

describe('the drawn board', () => {
  it('crosses out the equals sign of a false equation', () => {
    expect(marked('2 + [3] = 6').map(({ text }) => text)).toEqual(['2', '+', '3', '≠', '6'])
  })

  it('marks a malformed equation at its first wrong cell', () => {
    expect(marked('2 + + = 6').map(({ tone }) => tone)).toEqual([
      undefined,
      undefined,
      'bad',
      undefined,
      undefined,
    ])
  })

  it('drops an old mark from a hole that has been restored', () => {
    const layer = differenceLayer(
      puzzleOf(draftFromText('? + ? = 3')),
      gridOf('1 + 2 = 3'),
      gridOf('2 + 1 = 3'),
      'or',
    )
    const [faces] = facesOf(draftFromText('1 + [2] = 3'), [layer], t)
    expect([faces[0].pair, faces[2].pair]).toEqual([undefined, ['2', 'or', '1']])
  })

  it('keeps old evidence through a dig, but not for another board', () => {
    const board = gridOf('1 + ? = 3')
    expect(sameBoard(board, gridOf('? + 2 = 3'))).toBe(true)
    for (const other of ['2 + ? = 3', '1 - ? = 3', '1 + ? = 3 .', '1 + ? = 3\n. . . . .']) {
      expect(sameBoard(board, gridOf(other))).toBe(false)
    }
  })
})
