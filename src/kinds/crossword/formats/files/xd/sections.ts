/** A file's lines by the lower-case name of their section. */
export type Sections = ReadonlyMap<string, readonly string[]>

const HEADING = /^## +(\S.*)$/
const KNOWN_HEADING = /^## +(?:metadata|meta|grid|clues)$/i
export const CLUE_LINE = /^([A-Za-z]?)(\d[^\s.^]{0,30})?\.(?:[ \t](.*))?$/s

function isClue(line: string): boolean {
  return /^[AD]\d{1,9}\.(?:\s|$)/i.test(line) || (CLUE_LINE.test(line) && line.includes(' ~ '))
}

/** Text copied from a web page has no-break spaces, also where a clue's line needs plain ones. */
function withPlainSpaces(line: string): string {
  return line
    .replace(/^(\s{0,40}[A-Za-z]?\d[^\s.]{0,30}\.?)\u00a0/, '$1 ')
    .replace(/[ \u00a0]~[ \u00a0]/g, ' ~ ')
}

export function sectionsOf(text: string): Sections {
  const lines = text.split(/\r?\r?\n|\r/).map((line) => withPlainSpaces(line.trimEnd()))
  const telling = lines.find((line) => KNOWN_HEADING.test(line.trim()) || isClue(line.trim()))
  return telling !== undefined && KNOWN_HEADING.test(telling.trim()) ? byHeadings(lines) : byOrder(lines)
}

function byHeadings(lines: readonly string[]): Sections {
  const sections = new Map<string, string[]>([['metadata', []]])
  let section = sections.get('metadata') ?? []
  let inComment = false
  for (const line of lines) {
    inComment ||= line.trimStart().startsWith('<!--')
    const name = HEADING.exec(line.trimStart())?.[1]
      .toLowerCase()
      .replace(/^meta$/, 'metadata')
    if (inComment) inComment = !line.endsWith('-->')
    else if (name === undefined) section.push(line)
    else sections.set(name, (section = sections.get(name) ?? []))
  }
  return sections
}

/** The blank lines between sections are often too few or too many, so each section is known by its look. */
function byOrder(lines: readonly string[]): Sections {
  let at = 0
  function take(belongs: (line: string, blanks: number, taken: number) => boolean): string[] {
    const taken: string[] = []
    for (let blanks = 0; at < lines.length; at++) {
      const line = lines[at].trim()
      if (line === '') blanks++
      else if (!belongs(line, blanks, taken.length)) break
      else {
        taken.push(line)
        blanks = 0
      }
    }
    return taken
  }
  const metadata = take((line) => /\s|^[A-Za-z][a-z]+:/.test(line) && !isClue(line))
  let width = 0
  const grid = take((line, blanks, taken) => {
    const { length } = line
    width ||= length
    return (
      !isClue(line) && !/\s/.test(line) && (taken === 0 || blanks === 0 || (blanks === 1 && length === width))
    )
  })
  // A damaged clue stays among the clues, where it is refused. As a note it would give its answer away.
  const clues = take(
    (line, blanks, taken) =>
      isClue(line) ||
      /^[A-Z]?\d\S{0,30} \^/.test(line) ||
      (taken > 0 && blanks === 0) ||
      ((taken === 0 || blanks === 1) && line.includes(' ~ ')),
  )
  return new Map(Object.entries({ metadata, grid, clues, notes: lines.slice(at) }))
}
