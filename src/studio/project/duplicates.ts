import type { Project, ProjectPuzzle } from '@/documents/project'
import { compiledOf, kindOf } from './puzzles'

/** To compare more, the window would have to stop and compile them all. */
const MOST_COMPARED = 500

const fingerprints = new WeakMap<ProjectPuzzle, string | undefined>()

function fingerprintOf(puzzle: ProjectPuzzle): string | undefined {
  if (!fingerprints.has(puzzle)) {
    const { candidate } = compiledOf(puzzle)
    fingerprints.set(puzzle, candidate && kindOf(puzzle).fingerprint(candidate))
  }
  return fingerprints.get(puzzle)
}

/** The earlier puzzle of the project that this one repeats, though it may be transposed or renamed. */
export function originalOf({ puzzles }: Project, puzzle: ProjectPuzzle): ProjectPuzzle | undefined {
  if (puzzles.length > MOST_COMPARED) return undefined
  const earlier = puzzles
    .slice(0, Math.max(0, puzzles.indexOf(puzzle)))
    .filter(({ kind }) => kind === puzzle.kind)
  const own = earlier.length > 0 && fingerprintOf(puzzle)
  return own ? earlier.find((other) => fingerprintOf(other) === own) : undefined
}
