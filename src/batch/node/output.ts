import { constants } from 'node:fs'
import { access, lstat, readdir, realpath, stat } from 'node:fs/promises'
import { dirname, extname, join, resolve } from 'node:path'
import { InputError, message } from '@/core/messages'
import type { FileGuard } from '@/node/file-guard'

const VOLUME_MARK = /\.vol-\d{3,}$/

/** The files of a run. All are named after the one path that the user gave, and lie beside it. */
export class Output {
  readonly report: string
  /** Holds the journal until the run is finished. */
  readonly workFolder: string
  private readonly stem: string

  constructor(readonly path: string) {
    this.stem = withoutExtension(path)
    this.report = `${this.stem}.report.json`
    this.workFolder = `${path}.unfinished`
  }

  /** Throws if a bundle cannot be written there. */
  static async at(path: string): Promise<Output> {
    await readdir(dirname(path))
    const existing = await stat(path).catch(() => undefined)
    if (existing && !existing.isFile()) throw new InputError(message('batch-not-a-file'))
    // Renaming would get past a file's write protection.
    if (existing) await access(path, constants.W_OK)
    return new Output(existing && (await lstat(path)).isSymbolicLink() ? await realpath(path) : path)
  }

  /** Throws if a run of so many volumes would replace or remove a file that the guard keeps. */
  async check(guard: FileGuard, volumes = 1): Promise<void> {
    const work = (await readdir(this.workFolder).catch(() => [])).map((name) => join(this.workFolder, name))
    const paths = [...this.volumes(volumes), this.report, ...(await this.existingBundles()), ...work]
    const distinct = new Map(paths.map((path) => [resolve(path), { path }]))
    await guard.check([...distinct.values()])
  }

  /** The report of the run that wrote this bundle or volume, if one did. */
  static reportFor(bundle: string): string {
    return `${withoutExtension(bundle).replace(VOLUME_MARK, '')}.report.json`
  }

  /** The path of each volume. A lone one is the output itself. */
  volumes(count: number): string[] {
    if (count === 1) return [this.path]
    return Array.from(
      { length: count },
      (_, index) => `${this.stem}.vol-${String(index + 1).padStart(3, '0')}${extname(this.path) || '.json'}`,
    )
  }

  /** The bundles that any run has left under these names. */
  async existingBundles(): Promise<string[]> {
    const folder = dirname(this.path)
    return (await readdir(folder)).map((name) => join(folder, name)).filter((path) => this.isBundle(path))
  }

  private isBundle(path: string): boolean {
    const own = resolve(path)
    const [first] = this.volumes(2)
    const asFirst = `${withoutExtension(own).replace(VOLUME_MARK, '.vol-001')}${extname(own)}`
    return own === resolve(this.path) || asFirst === resolve(first)
  }
}

function withoutExtension(path: string): string {
  return path.slice(0, path.length - extname(path).length)
}
