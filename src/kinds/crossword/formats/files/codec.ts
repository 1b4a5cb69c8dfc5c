import type { Codec } from '@/core/kind/file-format'
import type { Crossword, Solution } from '../../rules/model'
import { assemble } from './assemble'
import { differences } from './differences'
import { Omissions } from './omissions'
import { contentsOf, type FileContents } from './contents'

/** A writer only does its best. Its losses are found by reading the file back, so that none can be forgotten. */
export function codecOf(
  parse: (bytes: Uint8Array, omissions: Omissions) => FileContents,
  print: (contents: FileContents) => Uint8Array,
): Codec<Crossword, Solution> {
  const read: Codec<Crossword, Solution>['read'] = (bytes) => {
    const omissions = new Omissions()
    const candidate = assemble(parse(bytes, omissions), omissions)
    return { candidate, losses: omissions.list() }
  }
  return {
    read,
    write(candidate) {
      const bytes = print(contentsOf(candidate))
      return { bytes, losses: differences(candidate, read(bytes).candidate) }
    },
  }
}
