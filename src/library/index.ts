// What `import … from 'gridwright'` gives. It runs in Node and in browsers alike.

export * from '@/kinds/exports'
export * from './puzzles'
export * from './playing'

export type { Assets } from '@/core/kind/assets'
export { claimsOf, type Claims } from '@/core/gates/claims'
export { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
export {
  advance,
  eventsOf,
  restoreGame,
  startGame,
  type Game,
  type GameEvent,
  type Results,
} from '@/core/play/game'
export type { Candidate, GateResult, Rating } from '@/core/gates'
export { generate, type Generated, type Generation, type Order, type Recipe } from '@/core/generation'
export { hashValue } from '@/core/hash'
export type { AnyParams, AnyPuzzle, Kind } from '@/core/kind'
export { outcomeOf, type Count, type Explanation, type Logic, type Step } from '@/core/kind/logic'
export { InputError, reasonOf, type Message } from '@/core/messages'
export type { Hint, HintTier, Mistake, Play, Status } from '@/core/play'
export {
  runGates as publish,
  type Evidence,
  type Proven,
  type GateRun as Publication,
} from '@/core/gates/run'
export { reportOf, saveOf, type Report, type Save } from '@/core/play/saved-game'
export { LOCALES, type Locale, type Translate } from '@/core/messages/translator'
export { finish, within, type Work } from '@/core/work'

export { readAnswers, withoutAnswer, writeAnswers, type Answers } from '@/documents/answers'
export {
  bundleVersionFor,
  BundleWriter,
  writeBundle,
  type BundleEntry,
  type BundleHeader,
} from '@/documents/bundle'
export { compareBundles, type Comparison, type Difference } from '@/publish/compare'
export { evidenceCsv } from '@/publish/evidence-csv'
export { readFeedIndex, type Day, type FeedIndex, type Schedule } from '@/documents/feed'
export type { Project, ProjectPuzzle } from '@/documents/project'
export { readDocument, readRecords } from '@/documents/read'
export { readBundle, withAnswers, type Bundle, type StoredEntry } from '@/documents/read-bundle'
export type { PuzzleRecord } from '@/documents/records'
export { readPlayed, writePlayed } from '@/documents/played/save'
export { verifyEntry, type Failure, type Verification } from '@/publish/verify/entry'
export { AssetStore } from '@/jobs/asset-store'
