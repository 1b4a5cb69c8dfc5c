import { stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { writeFile as writeAtomically } from 'atomically'
import { naming } from './files'

/** Leaves the old file or the new one, never a part of either. */
export async function writeTextFile(path: string, text: string | Uint8Array): Promise<void> {
  await naming(path, async () => {
    const existing = await stat(path).catch(() => undefined)
    // Renaming over a pipe or a device would replace it.
    if (existing && !existing.isFile()) return writeFile(path, text)
    // The library would create a mistyped folder without a word.
    await stat(dirname(path))
    await writeAtomically(path, text, { timeout: 1000 })
  })
}
