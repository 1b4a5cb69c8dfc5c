import { open } from 'node:fs/promises'

const CHUNK_BYTES = 1 << 18
const NEWLINE = 10

/** Where some text stands in a file, in bytes. */
export interface Spot {
  readonly path: string
  readonly start: number
  readonly length: number
}

/** A file's lines with their offsets, a chunk's worth in memory at a time. A last line with no end is left out. */
export async function* linesOf(path: string): AsyncGenerator<{ bytes: Buffer; start: number }> {
  const file = await open(path)
  try {
    let rest = Buffer.alloc(0)
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
    for (let start = 0; ;) {
      const { bytesRead } = await file.read(chunk)
      if (bytesRead === 0) return
      rest = Buffer.concat([rest, chunk.subarray(0, bytesRead)])
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        yield { bytes: rest.subarray(0, end), start }
        start += end + 1
        rest = rest.subarray(end + 1)
      }
    }
  } finally {
    await file.close()
  }
}

export async function textAt({ path, start, length }: Spot): Promise<string> {
  const file = await open(path)
  try {
    return (await file.read(Buffer.alloc(length), 0, length, start)).buffer.toString()
  } finally {
    await file.close()
  }
}
