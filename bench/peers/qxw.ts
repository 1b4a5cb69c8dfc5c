import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { WordList } from '@/kinds/crossword/engine/lexicon'
import { WHITE, type Grid } from '@/kinds/crossword/rules/model'
import { entriesOf } from '@/kinds/crossword/rules/entries/numbering'
import { findPeer } from './install'

export interface Attempt {
  readonly status: 'filled' | 'impossible' | 'timeout'
  /** Of CPU. */
  readonly ms: number
  readonly grid?: Grid
}

const NO_FILL = 4
const LOAD_RUNS = 3
/** The shell reports its child's CPU time, which Node cannot see. It also ends the child at the limit. */
const TIMED = 'TIMEFORMAT="cpu %3U %3S"; ulimit -t "$1"; shift; time "$@"'

/** Qxw in batch mode over this list, less the time that it takes to load the list. */
export function startQxw(
  list: WordList,
  folder: string,
  seconds: number,
): ((grid: Grid) => Attempt) | undefined {
  const program = findPeer('qxw', ['qxw', '/usr/games/qxw'])
  if (!program) return undefined
  const [words, deck] = ['words.txt', 'deck.qxd'].map((name) => join(folder, name))
  writeFileSync(
    words,
    list.answers.map((answer, index) => `${answer} ${(list.scores[index] - 50) / 10}\n`).join(''),
  )

  function run(grid: Grid): Attempt {
    const entries = entriesOf(grid)
    const slots = entries.map(({ cells }) => {
      const given = cells
        .map(([row, column]) => (grid[row][column] === WHITE ? '?' : grid[row][column]))
        .join('')
      return `${cells.map(([row, column]) => `r${row}c${column}`).join(' ')}${/[^?]/.test(given) ? ` =${given}` : ''}\n`
    })
    writeFileSync(deck, `.RANDOM 0\n.UNIQUE 1\n${slots.join('')}`)
    const args = ['-c', TIMED, 'bash', String(seconds + 1), String(program), '-b', '-d', words, deck]
    const { status, stdout, stderr } = spawnSync('bash', args, {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C' },
    })
    const [, user, system] = /cpu (\S+) (\S+)/.exec(stderr) ?? []
    const ms = 1000 * (Number(user) + Number(system))
    if (status !== 0) return { status: status === NO_FILL ? 'impossible' : 'timeout', ms }

    const filled = grid.map((row) => [...row])
    for (const [, slot, answer] of stdout.matchAll(/^W(\d+) (\S+)/gm)) {
      entries[Number(slot)].cells.forEach(
        ([row, column], position) => (filled[row][column] = answer[position]),
      )
    }
    return { status: 'filled', ms, grid: filled }
  }

  const oneSlot = [new Array<string>(list.answers[0].length).fill(WHITE)]
  const loading = Math.min(...Array.from({ length: LOAD_RUNS }, () => run(oneSlot).ms))
  return (grid) => {
    const attempt = run(grid)
    const ms = Math.max(attempt.ms - loading, 1)
    return attempt.status === 'timeout' || ms > 1000 * seconds
      ? { status: 'timeout', ms: 1000 * seconds }
      : { ...attempt, ms }
  }
}
