// Plays each puzzle of a bundle as a game would, without the studio:
//
//   node examples/play-by-hints.js BUNDLE [en|es]
//
// Only reading the file needs Node. In a browser, fetch the text instead.

import { readFileSync } from 'node:fs'
import { claimsOf, hintFor, loadBundle, makeMove, newGame, reasonOf, translator } from 'gridwright'

const [file, locale] = process.argv.slice(2)
const t = translator(locale)

function play(entry) {
  const { oneSolution, noGuessing } = claimsOf(entry.puzzle, entry.evidence)
  const badges = [oneSolution && t('verdict-unique'), noGuessing && t('verdict-no-guessing')]
  console.log([entry.title ?? entry.id, ...badges.filter(Boolean)].join(' · '))

  let game = newGame(entry)
  for (let hint = hintFor(game, t); hint?.move; hint = hintFor(game, t)) {
    // A game would show one tier at a time: each gives away more than the one before.
    console.log(`  ${hint.tiers.at(-1).lines.join(' ')}`)
    // A player's own move goes the same way. `game.mistake` then says whether it was wrong.
    game = makeMove(game, hint.move)
  }
  console.log(`  ${game.status}, moves: ${game.length}`)
}

try {
  for (const entry of loadBundle(readFileSync(file, 'utf8')).entries) play(entry)
} catch (error) {
  console.error(error.code ? error.message : t(reasonOf(error)))
  process.exitCode = 2
}
