import {
  advance,
  eventsOf,
  MAX_EVENTS,
  readEvents,
  startGame,
  type Game,
  type GameEvent,
} from '@/core/play/game'
import { canonicalJson } from '@/core/hash'

/** An event is told from every other by what it does and its millisecond. */
function namesOf({ play, candidate }: Game, events: readonly GameEvent[]): string[] {
  return readEvents(play, candidate.puzzle, events).map(canonicalJson)
}

function startsWith(names: readonly string[], start: readonly string[]): boolean {
  return start.every((name, index) => name === names[index])
}

/** Whether the other game holds all that was entered or asked for in this one. */
export function continues(other: Game, game: Game): boolean {
  const played = (one: Game): string[] =>
    namesOf(
      one,
      eventsOf(one).filter(({ type }) => type !== 'settings'),
    )
  return startsWith(played(other), played(game))
}

/**
 * The stored log, and after it what only this game has. Windows that each do so settle on one log with everyone's
 * moves. Gives the same object if the stored log has nothing new, and throws if it does not fit the puzzle.
 */
export function mergeGames(game: Game, stored: readonly GameEvent[]): Game {
  const { play, candidate } = game
  const [own, theirs] = [eventsOf(game), readEvents(play, candidate.puzzle, stored)]
  const [ownNames, theirNames] = [namesOf(game, own), theirs.map(canonicalJson)]
  if (startsWith(ownNames, theirNames)) return game
  if (startsWith(theirNames, ownNames)) return theirs.slice(own.length).reduce(advance, game)

  const counts = new Map<string, number>()
  for (const name of theirNames) counts.set(name, (counts.get(name) ?? 0) + 1)
  const missing = own.filter((_, index) => {
    const count = counts.get(ownNames[index]) ?? 0
    counts.set(ownNames[index], count - 1)
    return count <= 0
  })
  return append(theirs.reduce(advance, startGame(play, candidate)), missing)
}

/** An undo counts only against one of these very moves: any other would now take back the other window's. */
function append(base: Game, events: readonly GameEvent[]): Game {
  let game = base
  // For each move, whether it changed anything here.
  const done: boolean[] = []
  let undone: boolean[] = []
  for (const event of events.slice(0, MAX_EVENTS - base.length)) {
    if (event.type === 'undo' || event.type === 'redo') {
      const [from, to] = event.type === 'undo' ? [done, undone] : [undone, done]
      const counted = from.pop()
      if (counted !== undefined) to.push(counted)
      if (!counted) continue
    }
    const before = game
    game = advance(game, event)
    if (event.type !== 'move') continue
    done.push(game !== before)
    undone = []
  }
  return game
}
