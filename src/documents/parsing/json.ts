import { printParseErrorCode, visit } from 'jsonc-parser'
import { limitMessage, LIMITS } from '@/core/limits'
import { InputError, message } from '@/core/messages'

const [QUOTE, BACKSLASH, NEWLINE] = ['"', '\\', '\n'].map(codeOf)
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = ['[', ']', '{', '}'].map(codeOf)

function codeOf(char: string): number {
  return char.charCodeAt(0)
}

/** Parses JSON that begins at `firstLine` of its file, and says where it is malformed. */
export function parseJson(text: string, firstLine = 1): unknown {
  for (const repair of REPAIRS) {
    const repaired = repair(text)
    if (repaired === undefined) continue
    if (nestsTooDeep(repaired)) throw new InputError(limitMessage('nesting'))
    try {
      return JSON.parse(repaired)
    } catch {
      continue
    }
  }
  throw text.trim() === '' ? new InputError(message('document-empty')) : syntaxError(text, firstLine)
}

/** The text as it is; out of a Markdown fence; and with the quotes that a word processor curled made straight. */
const REPAIRS: readonly ((text: string) => string | undefined)[] = [
  (text) => text,
  (text) => /^```\w*\s([^]*)```$/.exec(text.trim())?.[1],
  (text) => (/[{[,:]\s*[“”„]/.test(text.slice(0, 10_000)) ? text.replace(/[“”„]/g, '"') : undefined),
]

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** JSON.parse accepts depths that would later overflow a schema, a clone or JSON.stringify. */
function nestsTooDeep(text: string): boolean {
  let depth = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) at = endOfString(text, at)
    else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > LIMITS.nesting) return true
    // A parser reads no further than the first value.
    else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && --depth <= 0) return false
  }
  return false
}

/** One that is never closed ends with its line. */
function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === BACKSLASH) at++
    else if (code === QUOTE || code === NEWLINE) return at
  }
  return text.length
}

// The engine's own message differs between versions, is English only, and often gives no position.
function syntaxError(text: string, firstLine: number): InputError {
  try {
    visit(
      text,
      {
        onError(code, offset, _length, line, column) {
          const cause = offset >= text.trimEnd().length ? 'CutShort' : printParseErrorCode(code)
          throw new InputError(message('json-syntax', { line: firstLine + line, column: column + 1, cause }))
        },
      },
      { disallowComments: true },
    )
  } catch (error) {
    if (error instanceof InputError) return error
  }
  return new InputError(message('json-syntax', { line: firstLine, column: 1, cause: 'Unknown' }))
}
