import { describe, expect, it } from 'vitest'
import { readSource } from '../notation'
import { sentenceFaults } from './sentence-check'

const ENGLISH = 'name: Ann, Bob, Cy\npet: cat, dog, fox\ndrink: tea, coffee, milk\njob: nurse, pilot, judge\n'
const SPANISH = 'nombre: Ana, Beto, Cruz\nmascota: gato, perro, pez\ncolor: rojo, azul, verde\n'

function faultsOf(cast: string, logic: string, text: string) {
  return sentenceFaults(readSource(`${cast}${logic} "${text}"`).riddle)
}

function faultsWith(category: string, item: string, text: string) {
  return faultsOf(`${category}: ${item}, Zzz\nroom: attic, cellar\n`, `"${item}" = attic`, text)
}

describe('an item that was renamed', () => {
  it.each([
    ['name', 'Maria', 'Mario', '% is in the attic.'],
    ['name', 'Mary Smith', 'Mary Jones', '% is in the attic.'],
    ['name', 'Mary Baker', 'Mary Jones', '% is in the attic.'],
    ['name', 'Bob', 'Bobby', '% is in the attic.'],
    ['name', 'Daniel', 'Daniela', '% is in the attic.'],
    ['captain', 'Roberts', 'Robert', '% is in the attic.'],
    ['name', 'Mr. Lee', 'Mrs. Lee', '% is in the attic.'],
    ['drink', 'orange juice', 'apple juice', 'The % is in the attic.'],
    ['pet', 'white cat', 'black cat', 'The % is in the attic.'],
    ['pet', 'old cat', 'young cat', 'The % is in the attic.'],
    ['thing', 'race car', 'toy car', 'The % is in the attic.'],
    ['thing', 'tea cup', 'tea pot', 'The % is in the attic.'],
    ['color', 'light green', 'dark green', 'The attic is %.'],
    ['length', '5 m', '5 ft', 'The attic is % long.'],
    ['mascota', 'gato', 'gata', 'En el attic se cría el %.'],
    ['mascota', 'gata', 'gato', 'En el attic se cría la %.'],
  ])('is missed: the %s %s, now %s', (category, old, item, pattern) => {
    const text = pattern.replace('%', old)
    expect(faultsWith(category, old, text)).toEqual([])
    expect(faultsWith(category, item, text)).toHaveLength(1)
  })

  it.each([
    ['name', 'Mary Jones', 'Mary is in the attic.'],
    ['name', 'Mary Jones', 'Ms. Jones is in the attic.'],
    ['pet', 'puppy', 'Puppies are kept in the attic.'],
    ['hobby', 'painting', 'The painter is in the attic.'],
    ['sport', 'golf', 'The golfer is in the attic.'],
    ['nationality', 'Swede', 'The Swedish man is in the attic.'],
    ['weight', '4 lbs', 'The 4-pound box is in the attic.'],
    ['color', 'rojo', 'La roja es la del attic.'],
  ])('is not supposed where the %s %s has another form: %s', (category, item, text) => {
    expect(faultsWith(category, item, text)).toEqual([])
  })
})

describe('a word that the reader passes over', () => {
  it.each(
    [
      [ENGLISH, 'Bob at 2', 'Bob lives in the second house counting backwards.', 'counting, backwards'],
      [ENGLISH, 'Bob at 2', 'Bob moved out of the second house.', 'moved, out'],
      [ENGLISH, 'Bob at 2', 'Bob used to live in the second house.', 'used, to'],
      [ENGLISH, 'Bob at 2', 'Bob lives by the second house.', 'lives, by'],
      [ENGLISH, 'Bob = dog', 'The dog owner waved at Bob.', 'waved'],
      [ENGLISH, 'Bob = dog', 'Bob is about to buy the dog.', 'about, to'],
      [ENGLISH, 'Bob = dog', 'Bob is dog-free.', 'free'],
      [ENGLISH, 'Bob = dog', 'Bob sold the dog.', 'sold'],
      [ENGLISH, 'Bob = dog', 'Bob would like a dog.', 'would'],
      [ENGLISH, 'Bob = dog', 'Bob’s son owns the dog.', 'son'],
      [ENGLISH, 'Ann = coffee', 'Ann gave up coffee.', 'gave, up'],
      [SPANISH, 'Beto = perro', 'Beto carece de perro.', 'carece'],
      [SPANISH, 'Beto = perro', 'Beto saluda al dueño del perro.', 'saluda'],
      // Each word of these is harmless, but they speak of two people.
      [ENGLISH, 'Bob = dog', 'The dog owner likes Bob.', 'likes'],
      [ENGLISH, 'Bob = dog', 'Bob works for the dog owner.', 'works, for'],
      [ENGLISH, 'Bob = dog', 'Bob’s guest owns the dog.', 'guest'],
      [ENGLISH, 'Bob = nurse', 'Bob visited the nurse.', 'visited'],
      [SPANISH, 'Beto = perro', 'Beto visita al dueño del perro.', 'visita, al'],
      [SPANISH, 'Beto = perro', 'Beto trabaja con el que tiene el perro.', 'trabaja, con'],
    ].map(([cast, logic, text, words]) => ({ cast, logic, text, words })),
  )('is named as a doubt: $text', ({ cast, logic, text, words }) => {
    expect(faultsOf(cast, logic, text)).toMatchObject([{ verdict: 'unknown', reason: { args: { words } } }])
  })

  it.each([
    ['Bob = dog', 'Bob is the proud owner of a dog.', ENGLISH],
    ['Bob = dog', 'The one who keeps the dog is Bob.', ENGLISH],
    ['Bob = nurse', 'Bob works as a nurse.', ENGLISH],
    ['Bob next to Ann', 'Next to Ann lives Bob.', ENGLISH],
    ['Beto = perro', 'Beto es el dueño del perro.', SPANISH],
    ['Beto = perro', 'Beto cuida perros.', SPANISH],
  ])('is no doubt where it is harmless: %s, %s', (logic, text, cast) => {
    expect(faultsOf(cast, logic, text)).toEqual([])
  })
})

it('takes whoever is preceded to come after', () => {
  const text = 'Ann is directly preceded by Bob.'
  expect(faultsOf(ENGLISH, 'Bob directly before Ann', text)).toEqual([])
  expect(faultsOf(ENGLISH, 'Ann directly before Bob', text)).toMatchObject([{ verdict: 'fail' }])
})
