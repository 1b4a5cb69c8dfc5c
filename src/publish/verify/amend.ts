import { canonicalJson } from '@/core/hash'
import type { AnyPuzzle, Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import type { BundleEntry, BundleHeader } from '@/documents/bundle'
import { kindNamed } from '@/documents/kind-lookup'
import { readBundle, type StoredEntry } from '@/documents/read-bundle'
import type { Claimed, Failure, Verification } from './entry'
import { openForVerifying } from './file'

type Verify = (kind: Kind, claimed: Claimed) => Promise<Verification>

/**
 * A bundle with the puzzle at an index replaced, and proven anew. The other entries keep their evidence.
 * Throws an InputError if a gate closes, or if new hashes would hide that the bundle was changed by other means.
 */
export async function amendedBundle(
  kinds: readonly Kind[],
  text: string,
  change: { readonly index: number; readonly puzzle: AnyPuzzle },
  verify: Verify,
): Promise<{ header: BundleHeader; entries: BundleEntry[] }> {
  const { contentHash, subjects } = openForVerifying(kinds, text, 'bundle')
  if (contentHash === 'differs') throw new InputError(message('amend-changed'))
  const { header, entries: stored } = readBundle(kinds, text)
  const entries: BundleEntry[] = []
  for (const [index, entry] of stored.entries()) {
    const { evidence } = entry
    const subject = subjects[index]
    if (evidence && index !== change.index) entries.push({ ...entry, evidence })
    else if (subject.type === 'bad') throw new InputError(subject.error)
    else {
      const { failures } = await verify(subject.kind, subject.claimed)
      const altered = failures.find(({ check }) => check === 'puzzle-hash')
      if (altered) throw refusal(entry, altered)
      entries.push(await renewed(kinds, entry, index === change.index ? change.puzzle : entry.puzzle, verify))
    }
  }
  return { header, entries }
}

async function renewed(
  kinds: readonly Kind[],
  entry: StoredEntry,
  puzzle: AnyPuzzle,
  verify: Verify,
): Promise<BundleEntry> {
  const kind = kindNamed(kinds, puzzle.kind)
  const { solution, recipe } = entry
  const { proven, unsound, failures } = await verify(kind, { puzzle, solution, recipe })
  if (!proven || unsound.length > 0) throw refusal(entry, [...unsound, ...failures][0])
  const essenceOf = (one: AnyPuzzle): string => canonicalJson(kind.essence({ puzzle: one, solution }))
  const isStillMade =
    essenceOf(puzzle) === essenceOf(entry.puzzle) && failures.every(({ check }) => check !== 'recipe')
  return {
    ...entry,
    puzzle,
    evidence: proven.evidence,
    ...(!isStillMade && { recipe: undefined, recipeWithheld: undefined }),
  }
}

function refusal({ id }: StoredEntry, { reason }: Failure): InputError {
  return new InputError(message('amend-withheld', { id, reason }))
}
