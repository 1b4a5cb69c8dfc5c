import { describe, expect, it } from 'vitest'
import { lettersOf, toAnswer } from './letters'

describe('the letters of an answer', () => {
  it.each([
    ['cell wall', 'CELLWALL', '4,4'],
    ['X-ray', 'XRAY', '1-3'],
    ['niño', 'NIÑO', '4'],
    ['nin\u0303o', 'NIÑO', '4'],
    ['blåbær', 'BLÅBÆR', '6'],
    ['CO2', 'CO2', '3'],
    ['CO₂', 'CO2', '3'],
    ['azúcar', 'AZUCAR', '6'],
    ['pingüino', 'PINGUINO', '8'],
    ['Müller', 'MÜLLER', '6'],
    ['Straße', 'STRASSE', '7'],
    ['чайник', 'ЧАЙНИК', '6'],
    ['o’clock', 'OCLOCK', '6'],
    ['  St. Louis\u00a0', 'STLOUIS', '2,5'],
    ['¿qué tal?', 'QUETAL', '3,3'],
    ['mother-in-law suite', 'MOTHERINLAWSUITE', '6-2-3,5'],
  ])('reads %s as %s (%s)', (text, answer, enumeration) => {
    expect(toAnswer(text)).toEqual({ type: 'answer', answer, enumeration })
  })

  it('gives one cell to a letter outside the basic plane', () => {
    expect(toAnswer('𐌰𐌱')).toMatchObject({ enumeration: '2' })
    expect(lettersOf('𐌰𐌱')).toHaveLength(2)
  })

  it.each([
    ['C++', '+'],
    ['AT&T', '&'],
    ['3.14', '.'],
    ['and/or', '/'],
    ['cat🐈', '🐈'],
  ])('refuses %s rather than drop its %s', (text, character) => {
    expect(toAnswer(text)).toMatchObject({ type: 'refused', reason: { args: { text, character } } })
  })

  it('refuses text with no letters', () => {
    expect(toAnswer(' - ')).toEqual({ type: 'refused', reason: { key: 'crossword-answer-empty' } })
  })
})
