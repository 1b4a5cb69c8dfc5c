import type { Kind } from '@/core/kind'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import { isError, type JsonPath } from '@/core/messages/problem'
import { finish, type Work } from '@/core/work'
import { BUNDLE_FORMAT, openEnvelope, type BundleHeader, type Envelope } from './bundle'
import { DAY_FORMAT } from './feed'
import { isObject, parseJson } from './parsing/json'
import { kindNamed } from './kind-lookup'
import { PROJECT_FORMAT, readProject, standingRecipe, type Project, type ProjectPuzzle } from './project'
import { readRecord, type PuzzleRecord } from './records'
import { locatedProblem } from './parsing/shape'
import { NEWEST_PUZZLE_FILE, upToDate } from './versions'

export type Document =
  | { readonly type: 'project'; readonly project: Project }
  | {
      readonly type: 'records'
      readonly records: readonly PuzzleRecord[]
      /** If the file is a bundle. Its `puzzles` are the records as they are stored. */
      readonly bundle?: Envelope
      /** If the file is another program's: what it held that the records cannot. */
      readonly losses?: readonly Message[]
    }

/**
 * Reads a project, a bundle, a record, a bare puzzle, or a list or JSON Lines of records.
 * `name` stands in for the ids that are missing. A bad record spoils only itself.
 */
export function readDocument(kinds: readonly Kind[], text: string, name: string): Document {
  return finish(readDocumentInSteps(kinds, text, name))
}

/** As `readDocument`, with a pause after each record of a list. */
export function* readDocumentInSteps(kinds: readonly Kind[], text: string, name: string): Work<Document> {
  if (text.trim() === '') throw new InputError(message('document-empty'))
  let value: unknown
  try {
    value = parseJson(text)
  } catch (error) {
    const lines = text.split(/\r\n|\r|\n/)
    if (!isJsonLines(lines)) throw error
    return {
      type: 'records',
      records: lines.flatMap((line, index) => readLine(kinds, line, index + 1, name)),
    }
  }
  if (isObject(value) && value.format === PROJECT_FORMAT) {
    return { type: 'project', project: readProject(kinds, value) }
  }
  return { type: 'records', ...(yield* recordsIn(kinds, value, name)) }
}

/** The puzzles of any document: for a project, its compiled drafts. */
export function readRecords(kinds: readonly Kind[], text: string, name: string): readonly PuzzleRecord[] {
  return recordsOf(kinds, readDocument(kinds, text, name))
}

export function recordsOf(kinds: readonly Kind[], document: Document): readonly PuzzleRecord[] {
  return document.type === 'records'
    ? document.records
    : document.project.puzzles.map((p) => compiled(kinds, p))
}

/** A bundle's header, or what a project is published as. */
export function headerOf(document: Document): BundleHeader {
  if (document.type === 'records') return document.bundle?.header ?? {}
  const { targets, ...header } = document.project.imprint ?? {}
  return header
}

function* recordsIn(
  kinds: readonly Kind[],
  value: unknown,
  name: string,
): Work<{ records: PuzzleRecord[]; bundle?: Envelope }> {
  function* each(values: readonly unknown[], path: JsonPath): Work<PuzzleRecord[]> {
    const records: PuzzleRecord[] = []
    for (const [index, record] of values.entries()) {
      records.push(readRecord(kinds, record, `${name}#${index + 1}`, [...path, index]))
      yield 0
    }
    return records
  }
  if (Array.isArray(value)) return { records: yield* each(value, []) }
  if (isObject(value) && value.format === DAY_FORMAT)
    return { records: [readRecord(kinds, upToDate(value, NEWEST_PUZZLE_FILE), name, [])] }
  if (!isObject(value) || value.format !== BUNDLE_FORMAT)
    return { records: [readRecord(kinds, value, name, [])] }
  const bundle = openEnvelope(value)
  return { records: yield* each(bundle.puzzles, ['puzzles']), bundle }
}

const LINES_TRIED = 1000

/** Some line is a whole object, and the file is not a damaged bundle or list, whose lines may be too. */
function isJsonLines(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line.trim() !== '')
  if (/^\s*(\[|\{\s*$)|"puzzles"\s*:\s*\[\s*$/.test(filled[0])) return false
  return filled.slice(0, LINES_TRIED).some((line) => {
    try {
      return isObject(JSON.parse(line))
    } catch {
      return false
    }
  })
}

function readLine(kinds: readonly Kind[], text: string, line: number, name: string): PuzzleRecord[] {
  if (text.trim() === '' || text.startsWith('```')) return []
  const id = `${name}:${line}`
  try {
    return finish(recordsIn(kinds, parseJson(text, line), id)).records.map((record) =>
      record.type === 'bad'
        ? { ...record, error: message('place-line', { line, detail: record.error }) }
        : record,
    )
  } catch (error) {
    return [{ type: 'bad', id, error: reasonOf(error) }]
  }
}

function compiled(kinds: readonly Kind[], puzzle: ProjectPuzzle): PuzzleRecord {
  const { id, kind: kindId, title, draft } = puzzle
  const kind = kindNamed(kinds, kindId)
  const { candidate, problems } = kind.compile(draft)
  const problem = problems.find(isError)
  if (candidate && !problem)
    return { type: 'good', id, kind, candidate, title, recipe: standingRecipe(puzzle) }
  const detail = problem ? locatedProblem(problem) : message('document-unfinished')
  return { type: 'bad', id, error: message('place', { place: title || id, detail }) }
}
