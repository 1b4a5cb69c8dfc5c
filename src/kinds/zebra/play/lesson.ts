import { message } from '@/core/messages'
import type { Lesson, LessonStep } from '@/core/play'
import type { Locale } from '@/core/messages/translator'
import type { Cell, Mark } from '../rules/marks'
import { entitiesOf, type Riddle, type RiddleSolution } from '../rules/model'
import { placeOfClue } from './places'
import { PlayerMarkGrid } from './mark-grid'
import { keyOf, type RiddleState } from './state'

const CONTENT = {
  en: {
    categories: [
      { name: 'name', items: ['Ana', 'Bruno', 'Clara'] },
      { name: 'pet', items: ['cat', 'dog', 'fish'] },
    ],
    texts: [
      'Bruno lives in the first house.',
      'Ana does not live in the second house.',
      'The dog lives directly to the right of Clara.',
      'Clara does not own the cat.',
    ],
  },
  es: {
    categories: [
      { name: 'nombre', items: ['Ana', 'Bruno', 'Clara'] },
      { name: 'mascota', items: ['gato', 'perro', 'pez'] },
    ],
    texts: [
      'Bruno vive en la primera casa.',
      'Ana no vive en la segunda casa.',
      'El perro vive justo a la derecha de Clara.',
      'Clara no tiene el gato.',
    ],
  },
}

/** Headings, after the three positions. */
const [ANA, BRUNO, CLARA, , DOG] = [3, 4, 5, 6, 7]

export function lesson(locale: Locale): Lesson<Riddle, RiddleSolution, RiddleState> {
  const { categories, texts } = CONTENT[locale]
  const [ana, bruno, clara, cat, dog, fish] = entitiesOf(categories)
  const puzzle: Riddle = {
    kind: 'zebra',
    positions: 3,
    categories,
    clues: [
      { type: 'at', a: bruno, position: 1, text: texts[0] },
      { type: 'not-at', a: ana, position: 2, text: texts[1] },
      { type: 'immediately-left', a: clara, b: dog, text: texts[2] },
      { type: 'different', a: clara, b: cat, text: texts[3] },
    ],
    questions: [fish],
    theme: 'street',
    locale,
  }
  const [people, pets] = categories
  const solution = {
    [people.name]: [1, 2, 0].map((item) => people.items[item]),
    [pets.name]: [0, 2, 1].map((item) => pets.items[item]),
  }
  const task = (key: string, clues: number[], cell: Cell, mark: Mark): LessonStep<RiddleState> => ({
    text: message(key),
    places: [...clues.map(placeOfClue), keyOf(cell)],
    isDone: (state) => new PlayerMarkGrid(puzzle, state).markAt(cell) === mark,
  })
  return {
    candidate: { puzzle, solution },
    steps: [
      { text: message('zebra-lesson-board'), places: [] },
      task('zebra-lesson-yes', [0], [BRUNO, 0], 'yes'),
      task('zebra-lesson-no', [1], [ANA, 1], 'no'),
      task('zebra-lesson-last-option', [], [CLARA, 1], 'yes'),
      task('zebra-lesson-table', [2], [DOG, 2], 'yes'),
      {
        text: message('zebra-lesson-rest'),
        places: [placeOfClue(3)],
        isDone: (state) => new PlayerMarkGrid(puzzle, state).status === 'solved',
      },
      { text: message('zebra-lesson-done'), places: [] },
    ],
  }
}
