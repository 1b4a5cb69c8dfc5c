import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import type { Play } from '@/core/play'
import { isSamePuzzle } from '@/core/play/same-puzzle'
import type { LoadedSave } from '../game/read-progress'
import type { Playable } from '../kit/playable'
import type { Listed } from './collection'

/** The puzzles of one kind, size and level, in the bundle's order. */
export interface Group {
  readonly size: string
  readonly level?: Difficulty
  readonly puzzles: Listed[]
}

export interface Section {
  readonly playable: Playable
  /** The smallest first, and then the easiest. */
  readonly groups: readonly Group[]
}

const bySize = new Intl.Collator('en', { numeric: true })
const rank = ({ level }: Group): number => (level ? DIFFICULTIES.indexOf(level) : DIFFICULTIES.length)

/** Kinds come in the order in which the bundle first has them. */
export function contentsOf(puzzles: readonly Listed[], playables: readonly Playable[]): Section[] {
  const kinds = [...new Set(puzzles.map(({ puzzle }) => puzzle.kind))]
  return kinds
    .flatMap((kind) => playables.filter(({ play }) => play.kind === kind))
    .map((playable) => {
      const groups = new Map<string, Group>()
      for (const listed of puzzles) {
        if (listed.puzzle.kind !== playable.play.kind) continue
        const size = playable.play.sizeOf(listed.puzzle)
        const name = `${size} ${listed.level ?? ''}`
        const group = groups.get(name) ?? { size, level: listed.level, puzzles: [] }
        group.puzzles.push(listed)
        groups.set(name, group)
      }
      const sorted = [...groups.values()].sort((a, b) => bySize.compare(a.size, b.size) || rank(a) - rank(b))
      return { playable, groups: sorted }
    })
}

export function groupOf(contents: readonly Section[], puzzle: Listed): Group | undefined {
  return contents.flatMap(({ groups }) => groups).find(({ puzzles }) => puzzles.includes(puzzle))
}

/** The puzzle that a save was played on, in its own wording if the page has that. */
export function puzzleOfSave(
  puzzles: readonly Listed[],
  save: LoadedSave,
  playOf: (puzzle: Listed) => Play,
): Listed | undefined {
  const closeness = ({ id, exactKey }: Listed): number =>
    2 * Number(exactKey.startsWith(save.puzzleHash)) + Number(id === save.id)
  return puzzles
    .toSorted((a, b) => closeness(b) - closeness(a))
    .find((listed) => {
      try {
        return isSamePuzzle(playOf(listed), save, listed)
      } catch {
        // The save's puzzle is unchecked, and may not be of this kind at all.
        return false
      }
    })
}

/** Another puzzle, unsolved if there is one: of the same size and level, then of the same kind, then of any. */
export function anotherAfter(
  contents: readonly Section[],
  current: Listed,
  isSolved: (puzzle: Listed) => boolean,
): Listed | undefined {
  const all = contents.flatMap(({ groups }) => groups.flatMap(({ puzzles }) => puzzles))
  const at = all.indexOf(current)
  const onwards = [...all.slice(at + 1), ...all.slice(0, at)]
  const siblings = new Set(groupOf(contents, current)?.puzzles)
  const nearestFirst = [
    ...onwards.filter((other) => siblings.has(other)),
    ...onwards.filter(({ puzzle }) => puzzle.kind === current.puzzle.kind),
    ...onwards,
  ]
  return nearestFirst.find((other) => !isSolved(other)) ?? nearestFirst.at(0)
}
