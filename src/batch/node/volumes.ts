import { z } from 'zod'
import { InputError, message } from '@/core/messages'
import { BundleWriter, type BundleEntry, type BundleHeader } from '@/documents/bundle'
import { isObject } from '@/documents/parsing/json'
import { MAX_VOLUME_MIB, type Plan } from '@/documents/plan'
import { kinds } from '@/kinds'
import { writeAtomically } from '@/node/write'

/** For a bundle's own fields and its volume number, beside the plan's header. */
const ENVELOPE_BYTES = 256
const SEPARATOR_BYTES = 2
const FLUSH_LENGTH = 1 << 16

const entrySchema = z.custom<BundleEntry>(isObject)

/** An entry that this program stored itself. */
export function entryFrom(text: string): BundleEntry {
  return entrySchema.parse(JSON.parse(text))
}

/** Works out, as the entries come, how many of them go in each volume. */
export class VolumeSplit {
  readonly counts: number[] = []
  private readonly mostPuzzles: number
  private readonly mostBytes: number
  private bytes = 0

  constructor(private readonly plan: Plan) {
    const { puzzles = Infinity, mebibytes = MAX_VOLUME_MIB } = plan.volume ?? {}
    this.mostPuzzles = puzzles
    this.mostBytes =
      mebibytes * 1024 * 1024 - ENVELOPE_BYTES - Buffer.byteLength(JSON.stringify(this.headerOf(0)))
  }

  add(entryBytes: number): void {
    const bytes = entryBytes + SEPARATOR_BYTES
    const count = this.counts.at(-1)
    if (count === undefined || count === this.mostPuzzles || this.bytes + bytes > this.mostBytes) {
      this.counts.push(0)
      this.bytes = 0
    }
    this.counts[this.counts.length - 1]++
    this.bytes += bytes
  }

  headerOf(volume: number): BundleHeader {
    const { title, authors, version } = this.plan
    const isNumbered = title && this.counts.length > 1
    return { title: isNumbered ? `${title} (${volume + 1}/${this.counts.length})` : title, authors, version }
  }
}

/** Writes the next `count` entries as a bundle, through to the disk, and gives its content hash. */
export async function writeVolume(
  path: string,
  header: BundleHeader,
  count: number,
  entries: AsyncIterator<string>,
): Promise<string> {
  const writer = new BundleWriter(kinds, header)
  async function* pieces(): AsyncGenerator<string> {
    let text = writer.head()
    for (let written = 0; written < count; written++) {
      const next = await entries.next()
      if (next.done) throw new InputError(message('batch-journal-damaged'))
      text += writer.entry(entryFrom(next.value))
      if (text.length < FLUSH_LENGTH) continue
      yield text
      text = ''
    }
    yield text + writer.tail()
  }
  await writeAtomically(path, pieces())
  return writer.contentHash()
}
