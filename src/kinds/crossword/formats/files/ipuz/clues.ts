import type { Cell, Direction } from '@/core/grid/cells'
import { enforce } from '@/core/limits'
import { isWhite } from '../../../rules/model'
import { listNamed, Locator } from '../locator'
import { nodesOfHtml, clueContentOf } from '../markup'
import type { Omissions } from '../omissions'
import type { FileContents, FileClue, FileClueList } from '../contents'
import { DIAGONALS, type Ipuz, type IpuzClue } from './schema'

type FullClue = Exclude<IpuzClue, string | unknown[]>

const EXTRAS = ['hints', 'explanation', 'tags', 'type']

function inFull(clue: IpuzClue): FullClue {
  if (typeof clue === 'string') return { clue }
  return Array.isArray(clue) ? { number: clue[0], clue: clue[1] } : clue
}

function directionNamed(name: string | undefined): Direction | undefined {
  const lower = name?.split(':')[0].toLowerCase()
  return lower === 'across' || lower === 'down' ? lower : undefined
}

export function readLists(
  file: Ipuz,
  squares: FileContents['squares'],
  omissions: Omissions,
): FileClueList[] {
  const locator = new Locator(squares)
  const lists = Object.entries(file.clues ?? {})
  const origin = originOf(
    lists.flatMap(([, clues]) => clues.map(inFull)),
    squares,
    locator,
  )
  let covered = 0
  const counted = (cells: readonly Cell[]): readonly Cell[] => {
    enforce('answerCells', (covered += cells.length))
    return cells
  }

  return lists.map(([key, written]) => {
    const [name, ...title] = key.split(':')
    const direction = directionNamed(name) ?? listNamed(name, [], 'across').direction
    const step = DIAGONALS.get(name)
    const isKnown = listNamed(name, [], 'across').heading === undefined
    // Bare strings are the clues of the runs in order, if there is one for each.
    const runs = isKnown ? locator.runs.filter((run) => run.direction === direction) : []
    const inOrder = runs.length === written.length && written.every((clue) => typeof clue === 'string')

    function cellsOf({ cells, continued }: FullClue, number: string): readonly Cell[] {
      if (file.fakeclues === true || file.fakeclues === 'true') return []
      if (cells) return cells.map(([x, y]) => [y - origin, x - origin])
      const first = step
        ? locator.cellsAlong(number, step)
        : isKnown
          ? locator.cellsAt(number, direction)
          : []
      const rest = (continued ?? []).flatMap((part) =>
        counted(locator.cellsAt(part.number, directionNamed(part.direction) ?? direction)),
      )
      return [...counted(first), ...rest]
    }

    const clues = written.map(inFull).map((clue, index): FileClue => {
      if (EXTRAS.some((extra) => clue[extra])) omissions.count('clue-extras')
      if (clue.image) omissions.count('pictures')
      const [row, column] = inOrder ? runs[index].cells[0] : []
      const implied =
        row === undefined || column === undefined
          ? ''
          : (squares[row][column].label ?? String(runs[index].number))
      const number = (clue.numbers?.join('/') ?? clue.number ?? implied).trim()
      return {
        ...clueContentOf(nodesOfHtml(clue.clue ?? ''), omissions),
        label: clue.label ?? number,
        cells: cellsOf(clue, number),
        enumeration: clue.enumeration
          ?.trim()
          .replace(/^\((.*)\)$/, '$1')
          .replace(/(?<=\d) (?=\d)/g, ','),
      }
    })
    const named = listNamed(title.join(':') || name, clues, direction)
    return { ...named, ...(isKnown && { direction }), clues }
  })
}

/** Coordinates count from 1 in some files and from 0 in others: whichever puts more clues at their numbers. */
function originOf(clues: readonly FullClue[], squares: FileContents['squares'], { grid }: Locator): number {
  const fit = (origin: number): number =>
    clues.reduce((score, { cells, number }) => {
      const placed = (cells ?? []).map(([x, y]): Cell => [y - origin, x - origin])
      if (placed.length === 0 || !placed.every((cell) => isWhite(grid, cell))) return score
      return score + (squares[placed[0][0]][placed[0][1]].label === number ? 2 : 1)
    }, 0)
  return fit(0) > fit(1) ? 0 : 1
}
