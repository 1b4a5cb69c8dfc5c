import { expect, test } from 'vitest'
import { introOf, positionLabels, questionsOf } from './index'
import { readSource } from '../notation'
import { setLanguage } from '../notation/edits'

const STREET = `theme: street
nationality: Dane, Englishman, Spaniard, Swede
color: blue, green, red, white
pet: cat, dog, snails, zebra
drink: coffee, milk, tea, water
`
const riddleOf = (text: string) => readSource(text).riddle!
const said = (text: string) => riddleOf(text).clues[0].text

test.each([
  ['dog = Spaniard', 'The Spaniard owns the dog.', 'El español tiene el perro.'],
  [
    'red != snails',
    'The snail owner does not live in the red house.',
    'Quien tiene los caracoles no vive en la casa roja.',
  ],
  [
    'green at 2',
    'The green house is the second from the left.',
    'La casa verde es la segunda por la izquierda.',
  ],
  [
    'tea directly left of red',
    'The tea drinker lives directly to the left of the red house.',
    'Quien bebe té vive justo a la izquierda de la casa roja.',
  ],
  ['Swede next to Dane', 'The Swede lives next to the Dane.', 'La sueca vive justo al lado del danés.'],
  [
    'red before Dane',
    'The Dane lives somewhere to the right of the red house.',
    'El danés vive en alguna de las casas a la derecha de la casa roja.',
  ],
  [
    'Dane not next to red',
    'The Dane does not live next to the owner of the red house (they could be the same person).',
    'El danés no vive justo al lado de quien vive en la casa roja (podrían ser la misma persona).',
  ],
  [
    'blue 2 away from red',
    'The blue house is exactly two houses away from the red house (with one house in between).',
    'La casa azul está exactamente a dos casas de la casa roja (con una casa de por medio).',
  ],
  [
    'Dane not at odd',
    'The Dane lives in an even-numbered house.',
    'El danés vive en una casa de número par.',
  ],
  [
    'either Dane = cat or dog = Dane',
    'The Dane owns either the cat or the dog.',
    'El danés tiene el gato o el perro.',
  ],
  [
    'either Dane = cat or Dane = tea',
    'The Dane either owns the cat or drinks tea, but not both.',
    'El danés o bien tiene el gato, o bien bebe té, pero no las dos cosas.',
  ],
  [
    'Dane = cat or Dane = tea',
    'The Dane owns the cat or drinks tea, or both.',
    'El danés tiene el gato o bebe té, o las dos cosas.',
  ],
  [
    'either Dane at 1 or tea at 1',
    'Either the Dane or the tea drinker lives in the first house (they are different people).',
    'O bien el danés o bien quien bebe té vive en la primera casa (son personas distintas).',
  ],
  [
    'not (Dane = tea or Swede = tea)',
    'Neither the Dane nor the Swede drinks tea.',
    'Ni el danés ni la sueca beben té.',
  ],
  [
    'all different (tea, Dane, cat)',
    'The Dane, the tea drinker and the cat owner are three different people.',
    'El danés, la persona que bebe té y la persona que tiene el gato son tres personas distintas.',
  ],
  [
    'either (Dane at 1 and tea = cat) or (Dane = cat and tea at 1)',
    'Of the Dane and the tea drinker, one lives in the first house and the other owns the cat.',
    'Entre el danés y quien bebe té, una persona vive en la primera casa y la otra tiene el gato.',
  ],
  [
    'Dane next to cat and Dane = tea',
    'The Dane lives next to the cat owner, and the Dane drinks tea.',
    'El danés vive justo al lado de quien tiene el gato, y el danés bebe té.',
  ],
  [
    'Dane != tea or not (Swede = cat and Dane = dog)',
    'At least one of these is true: the Dane does not drink tea; at least one of these is false [the Swede owns the cat; the Dane owns the dog].',
    'Al menos una de estas afirmaciones es cierta: el danés no bebe té; al menos una de estas afirmaciones es falsa [la sueca tiene el gato; el danés tiene el perro].',
  ],
])('%s', (line, english, spanish) => {
  expect([said(STREET + line), said(setLanguage(STREET + line, 'es'))]).toEqual([english, spanish])
})

test('positions are named in their order', () => {
  expect(said(`${STREET}Dane not at 4 and Dane not at 2`)).toBe(
    'The Dane lives neither in the second house nor in the fourth house.',
  )
})

test('Spanish changes "y" and "o" before the same sound', () => {
  const cast = 'idioma: es\nnombre: Ana, Inés, Óscar\nbebida: té, agua, café\n'
  expect(said(`${cast}té entre Ana y Inés`)).toContain('entre Ana e Inés')
  expect(said('idioma: es\nnombre: Ana, Eva\npiso (eje): 7, 8\nAna en 7 o Ana en 8')).toContain('7 u 8')
})

test('a riddle without a theme, or with words that its theme lacks, still gets sentences', () => {
  expect(said('Name: Al, Bo\nPet: Cat, Newt\nNewt = Al')).toBe('Al owns the newt.')
  expect(said('name: Al, Bo\nhat: cap, fez\nAl != fez')).toBe('Al does not have the hat “fez”.')
  expect(said('tema: street\nidioma: es\ncolor: lila, rojo\nlila en 1')).toMatch(/^La casa de color lila /)
})

test('two items never read alike', () => {
  expect(said('pet: cat, dog\nanimal: cat, cow\ncat (pet) != cat (animal)')).toBe(
    'The cat owner does not have the animal “cat”.',
  )
})

test('an axis is measured in its unit only if its labels rise evenly', () => {
  const launch = (years: string) =>
    said(`theme: space\ncaptain: Ito, Chen, Silva\nyear (axis): ${years}\nIto 2 before Chen`)
  expect(launch('2000, 2005, 2010')).toBe('Captain Ito launches exactly ten years before Captain Chen.')
  expect(launch('2000, 2001, 2010')).toBe(
    'Captain Ito comes exactly two places before Captain Chen in order of year.',
  )
})

test.each([
  ['year', '1990, 1991, 1992', 'comes exactly two years before Bo', 'va exactamente dos años antes que Bo'],
  [
    'price',
    '$5, $10, $15',
    'has a price exactly $10 less than that of Bo',
    'tiene exactamente $10 menos de price que Bo',
  ],
  ['fee', '$1.25, $1.50, $1.75', 'exactly $0.50 less', '$0.50 menos'],
  ['wage', '"$500", "$1,000", "$1,500"', 'exactly $1,000 less', '$1,000 menos'],
  ['age', '20, 25, 30', 'has an age exactly ten years less', 'diez años menos'],
  ['stay', '1 week, 1.5 weeks, 2 weeks', 'exactly 1 week less', '1 week menos'],
  ['points', '10, 20, 30', 'has exactly 20 fewer points than Bo', '20 points menos que Bo'],
  ['start', '11:30 am, 12:15 pm, 1 pm', 'exactly 90 minutes before', '90 minutos antes'],
  ['start', '9:00, 10:15, 11:30', 'two hours and 30 minutes before', 'dos horas y 30 minutos antes'],
  ['floor', '1, 2, 3', 'two places before', 'dos puestos antes'],
  ['grade', '4th, 6th, 8th', 'two places before', 'dos puestos antes'],
  ['day', '3 May, 5 May, 7 May', 'two places before', 'dos puestos antes'],
  ['decade', '1970s, 1980s, 1990s', 'two places before', 'dos puestos antes'],
  ['price', '$5, $10, $20', 'two places before', 'dos puestos antes'],
])(
  'an author’s axis of %s (%s) is spoken of in amounts if it has even ones',
  (name, labels, english, spanish) => {
    const text = `name: Al, Bo, Cy\n${name} (axis): ${labels}\nAl 2 before Bo`
    expect(said(text)).toContain(english)
    expect(said(setLanguage(text, 'es'))).toContain(spanish)
  },
)

test('a price is never read as a difference, and changes currency with the language', () => {
  const text =
    'theme: market\nshopper: Abel, Nora\nprice (axis): $5, $10\nAbel at $10 or Abel directly before Nora'
  expect(said(text)).toBe('Abel pays $10 or pays exactly $5 less than Nora, or both.')
  expect(said(setLanguage(text, 'es'))).toBe(
    'Abel paga 10 € o paga exactamente 5 € menos que Nora, o las dos cosas.',
  )
})

test('the introduction fixes the order, and questions ask who or where', () => {
  const riddle = riddleOf(`${STREET}ask zebra, Dane`)
  expect(introOf(riddle)).toBe(
    'Four neighbors live in a row of four houses, numbered from left to right as you face them. No two of them have the same color, pet or drink.',
  )
  expect(questionsOf(riddle)).toEqual(['Who owns the zebra?', 'Which house does the Dane live in?'])
  expect(positionLabels(riddle)).toEqual(['House 1', 'House 2', 'House 3', 'House 4'])
})
