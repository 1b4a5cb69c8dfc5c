import { lstat, mkdir, readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Limit } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { holdsProject, identityOf, placeOf } from './file-identity'
import { existingIn } from './file-names'
import { naming, readBytes } from './files'
import { writeAtomically, type Content } from './write'

/** What an output may replace, beside files that are neither a project nor an input. */
export interface Allowance {
  /** An input of which it holds everything, by the path that was read. */
  readonly standsInFor?: string
  /** Only a project may replace a project. */
  readonly isProject?: boolean
}

export interface OutputPath extends Allowance {
  readonly path: string
}

/** A name may have subfolders, with `/` between them. */
export interface FolderName extends Allowance {
  readonly name: string
}

export interface FolderFile extends FolderName {
  readonly content: Content
}

/** Reads and writes the user's files, so that no output destroys a project or an input. Refusals are InputErrors. */
export class FileGuard {
  /** Paths, identified anew at each check: an editor's save gives a file another inode, and inodes are reused. */
  private readonly inputs: Set<string>

  constructor(inputs: readonly string[] = []) {
    this.inputs = new Set(inputs)
  }

  /** For an input that something else reads. */
  protect(path: string): void {
    this.inputs.add(path)
  }

  /** `-` is standard input. */
  read(path: string, limit?: Limit): Promise<Uint8Array> {
    this.protect(path)
    return readBytes(path, limit)
  }

  /** Refuses these outputs unless each may be written, and to a file of its own. */
  async check(outputs: readonly OutputPath[]): Promise<void> {
    const inputs = new Set(await Promise.all([...this.inputs].map(identityOf)))
    const taken = new Set<string>()
    for (const { path, standsInFor, isProject } of outputs) {
      await naming(path, async () => {
        const existing = await identityOf(path)
        const place = existing ?? (await placeOf(path))
        if (place === undefined) return
        if (taken.has(place)) throw new InputError(message('file-written-twice'))
        taken.add(place)
        if (existing === undefined) return
        if (await holdsProject(path)) {
          if (!isProject) throw new InputError(message('file-is-project'))
        } else if (inputs.has(existing) && existing !== (standsInFor && (await identityOf(standsInFor)))) {
          throw new InputError(message('file-is-input'))
        }
      })
    }
  }

  async write(path: string, content: Content, allowance?: Allowance): Promise<void> {
    await this.check([{ ...allowance, path }])
    await writeAtomically(path, content)
  }

  /** Refuses what `writeFolder` would refuse, and gives the names that it would replace or remove. */
  async checkFolder(
    folder: string,
    files: readonly FolderName[],
    remove: readonly string[] = [],
  ): Promise<string[]> {
    const all = [...files, ...notAmong(files, remove).map((name) => ({ name }))]
    const existing = await existingIn(
      folder,
      all.map(({ name }) => name),
    )
    await this.check(all.map((file) => ({ ...file, path: join(folder, file.name) })))
    return existing
  }

  /** Makes the folder, removes those of `remove` that are there, and writes the files in order. */
  async writeFolder(
    folder: string,
    files: readonly FolderFile[],
    remove: readonly string[] = [],
  ): Promise<void> {
    await this.checkFolder(folder, files, remove)
    await naming(folder, () => mkdir(folder, { recursive: true }))
    for (const name of notAmong(files, remove)) {
      const path = join(folder, name)
      await naming(path, () => rm(path, { force: true }))
    }
    for (const { name, content } of files) {
      const path = join(folder, name)
      if (name.includes('/')) await naming(path, () => mkdir(dirname(path), { recursive: true }))
      // A file that is the same keeps its date, so that uploads and caches pass it by.
      if (!(await holdsAlready(path, content))) await writeAtomically(path, content)
    }
  }
}

function notAmong(files: readonly FolderName[], names: readonly string[]): string[] {
  const written = new Set(files.map(({ name }) => name))
  return [...new Set(names)].filter((name) => !written.has(name))
}

async function holdsAlready(path: string, content: Content): Promise<boolean> {
  if (typeof content !== 'string' && !(content instanceof Uint8Array)) return false
  const file = await lstat(path).catch(() => undefined)
  if (!file?.isFile() || file.size !== Buffer.byteLength(content)) return false
  return (await readFile(path)).equals(Buffer.from(content))
}
