import { cellsOf } from '@/core/grid/cells'
import type { Sample } from '@/core/kind'
import { message } from '@/core/messages'
import { toDraft } from './compile'
import { draftOf, emptyGrid, type Draft } from './draft'
import { setClue, setLocked } from './edits'
import { gridFrom } from './grid-text'
import { patternOf, type Clue } from './model'
import { answerOf, entriesOf } from './entries/numbering'

export function blankDraft(): Draft {
  return draftOf(emptyGrid(15, 15))
}

function numbered(texts: Readonly<Record<number, string>>): Clue[] {
  return Object.entries(texts).map(([number, text]) => ({ number: Number(number), text }))
}

function mini(): Draft {
  const solution = gridFrom('SPASM', 'ALGAE', 'CARTS', 'KNEES', 'SEEDY')
  const across = numbered({
    1: 'Sudden twitch of a muscle',
    6: 'Green growth on a pond',
    7: 'They may be put before horses',
    8: 'Joints that bend for a proposal',
    9: 'Run-down, like a cheap motel',
  })
  const down = numbered({
    1: 'Bags for potatoes',
    2: 'Runway traveler',
    3: 'See eye to eye',
    4: 'Unable to eat another bite',
    5: 'In need of tidying',
  })
  return toDraft({
    puzzle: { kind: 'crossword', grid: patternOf(solution), clues: { across, down } },
    solution,
  })
}

const THEME_CLUES = new Map([
  ['RAINCHECK', 'Promise of another time, after a washout'],
  ['SNOWBALLS', 'Grows ever faster, as a problem may'],
  ['WINDFALLS', 'Strokes of luck, or apples on the lawn'],
])

function themed(): Draft {
  const grid = gridFrom(
    '....#....#.....',
    '....#....#.....',
    'RAINCHECK#.....',
    '...#...#...#...',
    '...#....#......',
    '....##....#....',
    '#.....#.......#',
    '###SNOWBALLS###',
    '#.......#.....#',
    '....#....##....',
    '......#....#...',
    '...#...#...#...',
    '.....#WINDFALLS',
    '.....#....#....',
    '.....#....#....',
  )
  return entriesOf(grid, []).reduce(
    (draft, entry) => {
      const clue = THEME_CLUES.get(answerOf(grid, entry) ?? '')
      return clue === undefined ? draft : setClue(draft, entry, clue)
    },
    setLocked(draftOf(grid), cellsOf(grid), true),
  )
}

export function samples(): Sample<Draft>[] {
  return Object.entries({ mini, themed }).map(([id, draft]) => ({
    id,
    title: message(`crossword-sample-${id}`),
    summary: message(`crossword-sample-${id}-summary`),
    draft: draft(),
  }))
}
