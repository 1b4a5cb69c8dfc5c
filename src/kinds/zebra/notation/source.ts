import { message, type Message } from '@/core/messages'
import { isError, type Problem } from '@/core/messages/problem'
import type { Locale } from '@/core/messages/translator'
import { MAX_CATEGORIES, MAX_POSITIONS, MIN_POSITIONS } from '../rules/model'
import type { Axis, Category, Clue, Entity, Riddle } from '../rules/model'
import { OWN_THEME, THEME_IDS } from '../themes'
import { themeFaults } from '../themes/faults'
import type { OwnTheme } from '../themes/schema'
import { MAX_CLUES, validateCast } from '../rules/validate'
import { withSentences } from '../wording'
import { isComplete } from './declarations'
import { isDeclaration, readDocument, type Document, type Line } from './document'
import type { Range } from './lexer'

interface WrittenClue {
  readonly line: number
  /** Here it has `text` only if the author wrote it. */
  readonly clue: Clue
  readonly ownWording: boolean
  /** Suggested edits leave it alone. Like the note, this is never published. */
  readonly locked: boolean
  /** The comment at the end of its line. */
  readonly note?: string
}

/** What a text says and where. Lines count from 1. */
export interface Source {
  /** Absent while the categories or the axis are broken. It leaves out unread lines; each clue has its `text`. */
  readonly riddle?: Riddle
  readonly problems: readonly Problem[]
  /** As written, even if their lengths differ. */
  readonly categories: readonly (Category & { readonly line: number })[]
  readonly axis?: Axis & { readonly line: number }
  readonly theme?: string
  readonly locale?: Locale
  /** By clue index. */
  readonly clues: readonly WrittenClue[]
  readonly questions: readonly { readonly line: number; readonly entity: Entity }[]
  /** The clue and question lines that could not be read. */
  readonly unread: readonly { readonly line: number; readonly text: string }[]
}

/** At each key the studio asks for the same text twice: to compile it, and for its panels. */
let last: { text: string; ownTheme?: OwnTheme; source: Source } | undefined

/** `ownTheme` is what the line `theme: own` stands for. */
export function readSource(text: string, ownTheme?: OwnTheme): Source {
  if (last?.text !== text || last.ownTheme !== ownTheme)
    last = { text, ownTheme, source: sourceOf(text, ownTheme) }
  return last.source
}

function sourceOf(text: string, ownTheme?: OwnTheme): Source {
  const document = readDocument(text, ownTheme)
  const { lines, cast } = document
  const written = lines.flatMap(clueOn)
  const clues = written.slice(0, MAX_CLUES)
  const questions = lines.flatMap(({ number, reading }) =>
    (reading?.questions ?? []).map((entity) => ({ line: number, entity })),
  )
  const castProblems = problemsOfCast(document)
  const problems = [...castProblems, ...problemsOfSettings(document), ...problemsOfClues(document)]
  if (written.length > MAX_CLUES) {
    problems.push(
      problemOn(lines[written[MAX_CLUES].line - 1], message('zebra-clue-count', { limit: MAX_CLUES })),
    )
  }
  const riddle: Riddle = {
    kind: 'zebra',
    ...cast,
    clues: clues.map(({ clue }) => clue),
    ...(questions.length > 0 && { questions: questions.map(({ entity }) => entity) }),
  }
  return {
    riddle: castProblems.some(isError) ? undefined : withSentences(riddle),
    problems: problems.sort((a, b) => lineOf(a) - lineOf(b)),
    categories: cast.categories.map((category, index) => ({
      ...category,
      line: document.categories[index].number,
    })),
    axis: cast.axis && document.axis && { ...cast.axis, line: document.axis.number },
    theme: cast.theme,
    locale: cast.locale,
    clues,
    questions,
    unread: lines
      .filter(({ reading }) => reading?.fault)
      .map((line) => ({ line: line.number, text: line.text })),
  }
}

function clueOn({ number, text, comment, reading }: Line): WrittenClue[] {
  if (!reading?.clue) return []
  const { clue, locked = false } = reading
  const note = comment && text.slice(comment.start + 1).trim()
  return [{ line: number, clue, ownWording: clue.text !== undefined, locked, ...(note && { note }) }]
}

function lineOf({ place }: Problem): number {
  return place?.type === 'text' ? place.line : 0
}

/** By default a problem covers the whole line, but for its comment. */
function problemOn(
  line: Line,
  reason: Message,
  range?: Range,
  severity: Problem['severity'] = 'error',
): Problem {
  const { start, end } = range ?? { start: line.tokens.at(0)?.start ?? 0, end: line.tokens.at(-1)?.end ?? 0 }
  return {
    severity,
    message: reason,
    place: { type: 'text', line: line.number, column: start + 1, endColumn: end + 1 },
  }
}

function problemsOfCast({ lines, categories, axis, cast }: Document): Problem[] {
  if (categories.length === 0) return [problemOn(lines[0], message('zebra-no-categories'))]
  if (categories.length > MAX_CATEGORIES) {
    return [problemOn(categories[MAX_CATEGORIES], message('zebra-category-count', { limit: MAX_CATEGORIES }))]
  }
  if (cast.positions > MAX_POSITIONS) {
    const reason = message('zebra-position-count', { min: MIN_POSITIONS, max: MAX_POSITIONS })
    const blamed = categories.filter(({ declaration }) => declaration.values.length === cast.positions)
    return blamed.map((line) => problemOn(line, reason))
  }
  return validateCast(cast).map((problem) => {
    const path = problem.place?.type === 'json' ? problem.place.path : []
    const line = path[0] === 'axis' && axis ? axis : categories[Number(path[1])]
    const last = path.at(-1)
    const { name, values } = line.declaration
    return problemOn(
      line,
      problem.message,
      typeof last === 'number' ? values[last] : last === 'name' ? name : undefined,
    )
  })
}

function problemsOfSettings(document: Document): Problem[] {
  const { theme, language, cast } = document
  const problems = document.lines.filter(isDeclaration).flatMap((line) => {
    const { type, name } = line.declaration
    const unclosed = line.tokens.find((token) => token.type === 'unclosed')
    if (unclosed) return [problemOn(line, message('zebra-string-unclosed'), unclosed)]
    if (!isComplete(line.declaration))
      return [problemOn(line, message('zebra-expected-values', { type, name: name.text }))]
    const repeated = type !== 'category' && document[type]?.number !== line.number
    return repeated ? [problemOn(line, message('zebra-setting-twice', { type }))] : []
  })
  if (theme && cast.ownTheme) {
    problems.push(...themeFaults(cast.ownTheme, cast).map((fault) => problemOn(theme, fault)))
  } else if (theme && cast.theme === OWN_THEME) {
    problems.push(problemOn(theme, message('zebra-own-absent'), undefined, 'warning'))
  } else if (theme && !THEME_IDS.some((id) => id === cast.theme)) {
    const [value] = theme.declaration.values
    const reason = message('zebra-unknown-theme', { name: value.text, themes: THEME_IDS.join(', ') })
    problems.push(problemOn(theme, reason, value, 'warning'))
  }
  if (language && !cast.locale) {
    const [value] = language.declaration.values
    problems.push(problemOn(language, message('zebra-unknown-language', { name: value.text }), value))
  }
  return problems
}

function problemsOfClues({ lines }: Document): Problem[] {
  const problems: Problem[] = []
  const labels = new Set<string>()
  for (const line of lines) {
    if (!line.reading) continue
    const { fault, clue, cursor } = line.reading
    if (fault) problems.push(problemOn(line, fault.message, fault))
    for (const warning of cursor.warnings) problems.push(problemOn(line, warning.message, warning, 'warning'))
    if (clue?.id === undefined) continue
    if (labels.has(clue.id)) {
      problems.push(
        problemOn(line, message('zebra-label-twice', { label: clue.id }), cursor.spans[0], 'warning'),
      )
    }
    labels.add(clue.id)
  }
  return problems
}
