import { Unzip, UnzipInflate, zipSync } from 'fflate'
import { enforce, MIB } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { concatenate } from './bytes'

/** A piece inflates at most about a thousandfold, so a bomb is stopped within a few MiB of the limit. */
const PIECE = 4096

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b
}

/** The files in an archive, but for those that macOS adds. The sizes that it declares are not trusted. */
export function unzip(bytes: Uint8Array): Uint8Array[] {
  const files: Uint8Array[] = []
  let inflated = 0
  const archive = new Unzip((file) => {
    if (/^__MACOSX\/|(?:^|\/)\._|\/$/.test(file.name)) return
    const pieces: Uint8Array[] = []
    file.ondata = (error, piece, final) => {
      if (error) throw error
      enforce('puzzleFileMiB', (inflated += piece.length) / MIB)
      pieces.push(piece)
      if (final) files.push(concatenate(pieces))
    }
    file.start()
  })
  archive.register(UnzipInflate)
  try {
    for (let at = 0; at < bytes.length; at += PIECE) {
      archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length)
    }
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(message('crossword-file-zip'))
  }
  if (files.length === 0) throw new InputError(message('crossword-file-zip'))
  return files
}

/** A zip's time has no zone, so a fixed local one gives the same bytes everywhere. */
export function zip(name: string, bytes: Uint8Array): Uint8Array {
  return zipSync({ [name]: bytes }, { mtime: '2000-01-01T12:00:00' })
}
