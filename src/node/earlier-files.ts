import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { textIn } from '@/documents/parsing/text'
import { mayHoldSecrets, type EarlierFile } from '@/publish/earlier-files'
import { codeOf, naming, readBytes } from './files'

/** The plain files of a folder that an export goes to. None if it does not exist yet. */
export async function readEarlierFiles(folder: string): Promise<EarlierFile[]> {
  const found = await naming(folder, () =>
    readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error
      return []
    }),
  )
  const files: EarlierFile[] = []
  for (const { name } of found.filter((entry) => entry.isFile())) {
    const text = mayHoldSecrets(name) ? (textIn(await readBytes(join(folder, name))) ?? '') : undefined
    files.push({ name, text })
  }
  return files
}
