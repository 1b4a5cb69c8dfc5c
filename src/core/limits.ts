import { InputError, message, type Message } from './messages'

export const MIB = 1024 * 1024

/** The most that is accepted from a user. `docs/limits.md` lists each. */
export const LIMITS = {
  nesting: 64,
  puzzleFileMiB: 32,
  fileMiB: 256,
  workbookMiB: 64,
  workbookCells: 10_000_000,
  words: 5_000_000,
  gridSide: 255,
  cellLetters: 64,
  answerCells: 1_000_000,
  clueLength: 10_000,
  moves: 100_000,
  riddlePositions: 10,
  riddleCategories: 10,
  riddleClues: 1000,
  mathSide: 51,
  mathValue: 1_000_000,
} as const

/** Those that the message `limit-NAME` names. The others have messages where they are checked, which say more. */
export type Limit = Exclude<keyof typeof LIMITS, 'moves' | `riddle${string}` | `math${string}`>

export function limitMessage(name: Limit): Message {
  return message(`limit-${name}`, { limit: LIMITS[name] })
}

/** Throws if an amount is over its limit. `locate` puts the place in front of the reason. */
export function enforce(name: Limit, amount: number, locate?: (detail: Message) => Message): void {
  if (amount <= LIMITS[name]) return
  throw new InputError(locate ? locate(limitMessage(name)) : limitMessage(name))
}
