import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js'
import type { FileFormat } from '@/core/kind/file-format'
import type { Candidate } from '@/core/gates'
import type { AnyPuzzle, Kind, KindOutline } from '@/core/kind'
import { enforce, MIB, type Limit } from '@/core/limits'
import type { Message } from '@/core/messages'
import type { GoodRecord } from './records'

const START_BYTES = 4096

export interface KindFormat<K = Kind> {
  readonly kind: K
  readonly format: FileFormat<AnyPuzzle, unknown>
}

/** The files of other programs that the kinds can read and write. */
export function formatsOf<K extends KindOutline>(kinds: readonly K[]): KindFormat<K>[] {
  return kinds.flatMap((kind) => kind.files?.map((format) => ({ kind, format })) ?? [])
}

function formatNamed<K extends KindOutline>(kinds: readonly K[], name: string): KindFormat<K> | undefined {
  return formatsOf(kinds).find(({ format }) => name.toLowerCase().endsWith(`.${format.id}`))
}

/** The limit that a file's name already decides, so that it can be refused unread. */
export function sizeLimitOf(kinds: readonly KindOutline[], name: string): Limit {
  return formatNamed(kinds, name) ? 'puzzleFileMiB' : 'fileMiB'
}

/**
 * Reads another program's file, known by its contents or else its name. Undefined if it is no such file.
 * `adopt` runs the kind's task of that name.
 */
export async function readPuzzleFile(
  kinds: readonly Kind[],
  name: string,
  bytes: Uint8Array,
  adopt: (kind: Kind, candidate: Candidate<AnyPuzzle>) => Promise<Candidate<AnyPuzzle>>,
): Promise<{ record: GoodRecord; losses: Message[] } | undefined> {
  const start = isomorphicDecode(bytes.subarray(0, START_BYTES))
  const found = formatsOf(kinds).find(({ format }) => format.recognises(start)) ?? formatNamed(kinds, name)
  if (!found) return undefined
  enforce('puzzleFileMiB', bytes.length / MIB)
  const { candidate: read, losses } = (await found.format.load()).read(bytes)
  const candidate = await adopt(found.kind, read)
  return {
    record: { type: 'good', id: name.replace(/(?<=.)\.[^.]*$/, ''), kind: found.kind, candidate },
    losses,
  }
}
