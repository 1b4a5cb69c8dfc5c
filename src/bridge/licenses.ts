/** From the package's root. The build writes it, and the About box shows it. */
export const LICENSES_FILE = 'out/THIRD-PARTY-LICENSES.txt'

export interface License {
  readonly name: string
  readonly text: string
}

const PREFACE = 'Gridwright includes the following work by others, each part under its own licence.'
const RULE = `\n\n${'#'.repeat(100)}\n`

export function writeLicenses(licenses: readonly License[]): string {
  const sections = licenses.map(({ name, text }) => `${name}\n\n${text.replace(/\r\n?/g, '\n').trim()}`)
  return `${[PREFACE, ...sections].join(RULE)}\n`
}

export function readLicenses(file: string): License[] {
  return file
    .split(RULE)
    .slice(1)
    .map((section) => {
      const [name, ...lines] = section.split('\n')
      return { name, text: lines.join('\n').trim() }
    })
}
