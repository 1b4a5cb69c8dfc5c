import { inflateSync, strFromU8, strToU8 } from 'fflate'

/** The page's messages and styles, a third of its weight, which its build deflates and puts in this text's place. */
const PACKED = 'PACKED_TEXTS'

const [style, ...catalogs] = strFromU8(inflateSync(strToU8(atob(PACKED), true))).split('\0')

export { style }

/** Each packed catalogue starts with its name. */
export function catalogNamed(name: string): string | undefined {
  return catalogs.find((text) => text.startsWith(`# ${name}\n`))
}
