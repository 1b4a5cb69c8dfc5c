import { z } from 'zod'
import type { Assets } from '@/core/kind/assets'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { isClosed, type Candidate, type ClosedGate, type GateResult } from '@/core/gates'
import { canonicalJson, hashValue } from '@/core/hash'
import type { AnyPuzzle, Kind } from '@/core/kind'
import { InputError, message, type Message } from '@/core/messages'
import { runGates, type Evidence, type Proven } from '@/core/gates/run'
import type { Work } from '@/core/work'
import { evidenceSchema } from '@/documents/bundle'
import { isObject } from '@/documents/parsing/json'
import { recipeSchema } from '@/documents/recipe'
import { parseShape, quote } from '@/documents/parsing/shape'

/** What a file says of a puzzle. None of it is believed, not even its shape. */
export interface Claimed {
  readonly puzzle: unknown
  readonly solution?: unknown
  readonly recipe?: unknown
  readonly evidence?: unknown
}

export const claimedSchema: z.ZodType<Claimed> = z.object({
  puzzle: z.unknown(),
  solution: z.unknown().optional(),
  recipe: z.unknown().optional(),
  evidence: z.unknown().optional(),
})

/** A check is a gate, or is named like one, by the message `stage-NAME`. */
export interface Failure {
  readonly check: string
  readonly reason: Message
}

export interface Verification {
  /** Empty if every gate passes and all that is stored is true. */
  readonly failures: readonly Failure[]
  /** What stops it from being shown: a closed gate, or a wrong answer. Answers that are left out do not. */
  readonly unsound: readonly Failure[]
  /** The one solution, if the gates found it. Of a kind that cannot work it out, the stored one, unless that was changed. */
  readonly solution?: unknown
  /** Where today's checks find otherwise than the version that made the evidence. That makes none of it false. */
  readonly changes?: readonly Failure[]
  /** What the gates found just now, if they all passed. */
  readonly proven?: Proven
  /** Equal for duplicates. */
  readonly fingerprint?: string
  /** If it was asked for: whether the recipe was run, and gave this puzzle. */
  readonly remade?: boolean
}

/** Runs every gate again, and compares what is stored with what they find. */
export function* verifyEntry(kind: Kind, claimed: Claimed, assets: Assets): Work<Verification> {
  let candidate: Candidate<AnyPuzzle>
  try {
    candidate = candidateOf(kind, claimed)
  } catch (error) {
    const failures = [failureOf('rules', error)]
    return { failures, unsound: failures }
  }
  // Where the solution can be worked out, a wrong one must not hide what else is wrong.
  const gateRun = yield* runGates(kind, kind.logic ? { puzzle: candidate.puzzle } : candidate, assets)
  const proven = gateRun.type === 'published' ? gateRun.proven : undefined
  const found =
    gateRun.type === 'withheld' ? gateRun : { ...gateRun.proven, gates: [], rating: proven?.evidence }
  const gates: readonly GateResult[] = found.gates
  // A kind that cannot work its answers out says by this gate that it was given none.
  const lacksAnswers = gates.some(({ gate, verdict }) => gate === 'answers' && verdict === 'unknown')
  const closed = gates.filter(isClosed).filter(({ gate }) => gate !== 'answers')
  const solution = kind.logic ? found.solution : lacksAnswers ? undefined : candidate.solution
  const earlier = evidenceOfOtherChecks(kind, claimed)
  const hashes = hashFailures(claimed, candidate.puzzle)
  const wrong = kind.logic
    ? wrongSolution(candidate.solution, solution)
    : hashes.length === 0 && proven
      ? changedAnswers(claimed.evidence, proven.evidence, earlier === undefined)
      : []
  const isNew = ({ gate }: ClosedGate): boolean =>
    earlier !== undefined && (earlier.checksVersion ?? 1) < (kind.gatesSince?.[gate] ?? 1)
  const named = ({ gate, reason }: ClosedGate): Failure => ({ check: gate, reason })
  return {
    failures: [
      ...closed.filter((gate) => !isNew(gate)).map(named),
      ...(lacksAnswers ? [{ check: 'solution', reason: message('verify-no-answers') }] : []),
      ...hashes,
      ...wrong,
      ...(proven && !earlier ? evidenceFailures(claimed.evidence, proven.evidence) : []),
      ...recipeFailures(kind, claimed.recipe, earlier?.grade ?? proven?.evidence.grade),
    ],
    unsound: [...closed.map(named), ...wrong],
    changes: [...closed.filter(isNew).map(named), ...regrading(earlier?.grade, found.rating?.grade)],
    solution: kind.logic || wrong.length === 0 ? solution : undefined,
    proven,
    fingerprint: found.rating && kind.fingerprint({ ...candidate, solution }),
  }
}

function wrongSolution(stored: unknown, found: unknown): Failure[] {
  const isWrong =
    stored !== undefined && found !== undefined && canonicalJson(stored) !== canonicalJson(found)
  return isWrong ? [{ check: 'solution', reason: message('verify-solution') }] : []
}

/** Evidence without a hash of the answers still tells them by its signals, if the same checks made it. */
function changedAnswers(stored: unknown, found: Evidence, sameChecks: boolean): Failure[] {
  if (!isObject(stored) || stored.puzzleHash === undefined) return []
  const field = stored.solutionHash === undefined && sameChecks ? 'signals' : 'solutionHash'
  const isChanged =
    stored[field] !== undefined && canonicalJson(stored[field]) !== canonicalJson(found[field])
  return isChanged ? [{ check: 'solution', reason: message('verify-answers-changed') }] : []
}

function hashFailures({ puzzle: stored, evidence }: Claimed, puzzle: AnyPuzzle): Failure[] {
  const hash = isObject(evidence) ? evidence.puzzleHash : undefined
  if (hash === undefined || hash === hashValue(stored) || hash === hashValue(puzzle)) return []
  return [{ check: 'puzzle-hash', reason: message('verify-puzzle-hash') }]
}

function regrading(stored?: Difficulty, found?: Difficulty): Failure[] {
  if (!stored || !found || stored === found) return []
  return [{ check: 'grade', reason: message('verify-regraded', levelNames(stored, found)) }]
}

/** No other version of the checks is kept, so their figures cannot be tested. */
function evidenceOfOtherChecks(kind: Kind, { evidence }: Claimed): Evidence | undefined {
  if (!isObject(evidence) || (evidence.checksVersion ?? 1) === kind.checksVersion) return undefined
  return evidenceSchema.safeParse(evidence).data
}

function levelNames(stored: Difficulty, found: Difficulty): Record<string, Message> {
  return { stored: message(`difficulty-${stored}`), found: message(`difficulty-${found}`) }
}

function candidateOf(kind: Kind, { puzzle, solution }: Claimed): Candidate<AnyPuzzle> {
  return {
    puzzle: parseShape(kind.schemas.puzzle, puzzle, ['puzzle']),
    solution: isAbsent(solution) ? undefined : parseShape(kind.schemas.solution, solution, ['solution']),
  }
}

function isAbsent(value: unknown): boolean {
  return value === undefined || value === null
}

function failureOf(check: string, error: unknown): Failure {
  if (error instanceof InputError) return { check, reason: error.reason }
  throw error
}

/** A field that is not stored claims nothing, so it cannot be false. */
function evidenceFailures(stored: unknown, found: Evidence): Failure[] {
  if (isAbsent(stored)) return []
  if (!isObject(stored)) {
    return [
      { check: 'evidence', reason: message('shape-type', { expected: 'object', found: quote(stored) }) },
    ]
  }
  return (['grade', 'score', 'guessing', 'signals', 'gates'] as const).flatMap((field): Failure[] => {
    if (stored[field] === undefined || canonicalJson(stored[field]) === canonicalJson(found[field])) return []
    const level = DIFFICULTIES.find((name) => field === 'grade' && name === stored.grade)
    if (level) return [{ check: 'grade', reason: message('verify-grade', levelNames(level, found.grade)) }]
    const reason = message('verify-evidence', firstDifference(field, stored[field], found[field]))
    return [{ check: field === 'grade' ? 'grade' : 'evidence', reason }]
  })
}

function firstDifference(field: string, stored: unknown, found: unknown): Record<string, string> {
  if (typeof stored === 'object' && stored && typeof found === 'object' && found) {
    for (const key of [...Object.keys(found), ...Object.keys(stored)]) {
      const was: unknown = Reflect.get(stored, key)
      const is: unknown = Reflect.get(found, key)
      if (canonicalJson(was) !== canonicalJson(is)) return firstDifference(`${field}.${key}`, was, is)
    }
  }
  return { field, stored: quote(stored ?? null), found: quote(found ?? null) }
}

function recipeFailures(kind: Kind, stored: unknown, grade?: Difficulty): Failure[] {
  if (
    isAbsent(stored) ||
    (isObject(stored) && Object.keys(stored).every((key) => key === 'authored' || key === 'withheld'))
  )
    return []
  try {
    const recipe = parseShape(recipeSchema, stored, ['recipe'])
    if (recipe.kind !== kind.id) {
      throw new InputError(
        message('verify-recipe-kind', { stored: quote(recipe.kind), found: quote(kind.id) }),
      )
    }
    // Another version of the generator may have had other settings.
    if (recipe.generatorVersion === kind.generator.version) {
      parseShape(kind.schemas.params, recipe.params, ['recipe', 'params'])
    }
    const asked = recipe.params.difficulty
    if (grade && asked && asked !== grade)
      throw new InputError(message('verify-recipe-level', levelNames(asked, grade)))
    return []
  } catch (error) {
    return [failureOf('recipe', error)]
  }
}
