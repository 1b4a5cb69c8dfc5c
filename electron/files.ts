import { basename, dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { InputError, message, reasonOf } from '@/core/message'
import type { Translate } from '@/core/translator'
import { sizeLimitOf } from '@/documents/puzzle-files'
import { textIn } from '@/documents/text'
import type { FileName, FolderRequest, OpenedFile, Outcome, SaveRequest, StampedFile } from '@/host/bridge'
import { FILE_TYPES, type FileType } from '@/host/file-types'
import { outlines } from '@/kinds/outlines'
import { readBytes } from '@/node/files'
import { writeTextFile } from '@/node/write'
import { existingIn, plainName, writeInto } from '@/node/write-folder'
import type { Ask } from './questions'
import { stampAt, stampOf } from './stamps'

const CANCELLED = { type: 'cancelled' } as const

/** The window's only way to the disk. It reaches the files that the user chose, and no others. */
export class UserFiles {
  private readonly chosen = new Set<string>()
  /** The stamp that each file had when it was last read or written here. */
  private readonly stamps = new Map<string, string>()
  private folder: string | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly t: Translate,
    private readonly ask: Ask,
  ) {}

  allow(path: string): void {
    this.chosen.add(path)
  }

  isAllowed(path: string): boolean {
    return this.chosen.has(path)
  }

  check(path: string): void {
    if (!this.isAllowed(path)) throw new InputError(message('file-not-chosen', { path }))
  }

  async choose(type: FileType): Promise<Outcome<OpenedFile>> {
    const chosen = await this.choosePath(type)
    return chosen.type === 'done' ? this.read(chosen.value.path) : chosen
  }

  async choosePath(type: FileType): Promise<Outcome<FileName>> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      filters: [this.filter(type), { name: this.t('dialog-filter-all'), extensions: ['*'] }],
      properties: ['openFile'],
    })
    if (canceled) return CANCELLED
    this.allow(filePaths[0])
    return { type: 'done', value: named(filePaths[0]) }
  }

  read(path: string): Promise<Outcome<OpenedFile>> {
    return this.access(path, async () => {
      const bytes = await readBytes(path, sizeLimitOf(outlines, path))
      return { ...this.stamped(path, bytes), bytes, text: textIn(bytes) }
    })
  }

  async chooseSavePath(type: FileType, suggestedName: string): Promise<Outcome<FileName>> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.startFolder(), `${plainName(suggestedName)}.${FILE_TYPES[type][0]}`),
      filters: [this.filter(type)],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    if (canceled) return CANCELLED
    this.allow(filePath)
    // The dialog has asked about whatever is there now.
    this.stamps.delete(filePath)
    return { type: 'done', value: named(filePath) }
  }

  async save(request: SaveRequest): Promise<Outcome<StampedFile>> {
    const { path } = request
    if (path === undefined) return this.saveElsewhere(request)
    if (this.isAllowed(path) && (await this.hasChanged(path, request.stamp))) {
      const answer = await this.ask('changed', ['save-elsewhere', 'replace', 'cancel'], {
        name: basename(path),
      })
      if (answer !== 'replace') return answer === 'cancel' ? CANCELLED : this.saveElsewhere(request)
    }
    return this.access(path, async () => {
      await writeTextFile(path, contentOf(request))
      return this.stamped(path, contentOf(request))
    })
  }

  async saveFolder({ files }: FolderRequest): Promise<Outcome<FileName>> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      buttonLabel: this.t('dialog-save'),
      properties: ['openDirectory', 'createDirectory'],
    })
    if (canceled) return CANCELLED
    const [folder] = filePaths
    const existing = await outcomeOf(() =>
      existingIn(
        folder,
        files.map(({ name }) => name),
      ),
    )
    if (existing.type !== 'done') return existing
    if (existing.value.length > 0) {
      const args = { name: existing.value[0], others: existing.value.length - 1, folder }
      if ((await this.ask('replace-files', ['replace', 'cancel'], args)) === 'cancel') return CANCELLED
    }
    return outcomeOf(async () => {
      await writeInto(
        folder,
        files.map((file) => ({ name: file.name, content: contentOf(file) })),
      )
      return named(folder)
    })
  }

  private async saveElsewhere(request: SaveRequest): Promise<Outcome<StampedFile>> {
    const chosen = await this.chooseSavePath(request.type, request.suggestedName)
    return chosen.type === 'done'
      ? this.save({ ...request, path: chosen.value.path, stamp: undefined })
      : chosen
  }

  private async hasChanged(path: string, expected = this.stamps.get(path)): Promise<boolean> {
    return expected !== undefined && ((await stampAt(path)) ?? expected) !== expected
  }

  private stamped(path: string, content: string | Uint8Array): StampedFile {
    const stamp = stampOf(content)
    this.stamps.set(path, stamp)
    return { ...named(path), stamp }
  }

  private access<T>(path: string, action: () => Promise<T>): Promise<Outcome<T>> {
    return outcomeOf(async () => {
      this.check(path)
      const value = await action()
      this.folder = dirname(path)
      return value
    })
  }

  private startFolder(): string {
    return this.folder ?? app.getPath('documents')
  }

  private filter(type: FileType): Electron.FileFilter {
    return { name: this.t(`dialog-filter-${type}`), extensions: FILE_TYPES[type] }
  }
}

export async function outcomeOf<T>(action: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { type: 'done', value: await action() }
  } catch (error) {
    return { type: 'failed', reason: reasonOf(error) }
  }
}

function named(path: string): FileName {
  return { path, name: basename(path) }
}

function contentOf(file: { text: string } | { bytes: Uint8Array }): string | Uint8Array {
  return 'text' in file ? file.text : file.bytes
}
