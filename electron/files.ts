import { basename, dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { InputError, message, reasonOf } from '@/core/message'
import type { Translate } from '@/core/translator'
import { sizeLimitOf } from '@/documents/puzzle-files'
import { textIn } from '@/documents/text'
import type { FileName, FolderRequest, OpenedFile, Outcome, SaveRequest } from '@/host/bridge'
import { FILE_TYPES, type FileType } from '@/host/file-types'
import { kinds } from '@/kinds'
import { readBytes } from '@/node/files'
import { writeTextFile } from '@/node/write'
import { existingIn, plainName, writeInto } from '@/node/write-folder'

const CANCELLED = { type: 'cancelled' } as const

/** The window's only way to the disk. It reaches the files that the user chose, and no others. */
export class UserFiles {
  private readonly chosen = new Set<string>()
  private folder: string | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly t: Translate,
  ) {}

  allow(path: string): void {
    this.chosen.add(path)
  }

  isAllowed(path: string): boolean {
    return this.chosen.has(path)
  }

  async choose(type: FileType): Promise<Outcome<OpenedFile>> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      filters: [this.filter(type), { name: this.t('dialog-filter-all'), extensions: ['*'] }],
      properties: ['openFile'],
    })
    if (canceled) return CANCELLED
    this.allow(filePaths[0])
    return this.read(filePaths[0])
  }

  read(path: string): Promise<Outcome<OpenedFile>> {
    return this.access(path, async () => {
      const bytes = await readBytes(path, sizeLimitOf(kinds, path))
      return { ...named(path), bytes, text: textIn(bytes) }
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
    return { type: 'done', value: named(filePath) }
  }

  async save(request: SaveRequest): Promise<Outcome<FileName>> {
    const { path } = request
    if (path === undefined) {
      const chosen = await this.chooseSavePath(request.type, request.suggestedName)
      return chosen.type === 'done' ? this.save({ ...request, path: chosen.value.path }) : chosen
    }
    return this.access(path, async () => {
      await writeTextFile(path, contentOf(request))
      return named(path)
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
    try {
      const existing = await existingIn(
        folder,
        files.map(({ name }) => name),
      )
      if (existing.length > 0 && !(await this.mayReplace(existing))) return CANCELLED
      await writeInto(
        folder,
        files.map((file) => ({ name: file.name, content: contentOf(file) })),
      )
      return { type: 'done', value: named(folder) }
    } catch (error) {
      return { type: 'failed', reason: reasonOf(error) }
    }
  }

  private async mayReplace(names: readonly string[]): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: this.t('dialog-replace-files', { name: names[0], others: names.length - 1 }),
      buttons: [this.t('dialog-replace'), this.t('dialog-cancel')],
      defaultId: 1,
      cancelId: 1,
    })
    return response === 0
  }

  private async access<T>(path: string, action: () => Promise<T>): Promise<Outcome<T>> {
    try {
      if (!this.isAllowed(path)) throw new InputError(message('file-not-chosen', { path }))
      const value = await action()
      this.folder = dirname(path)
      return { type: 'done', value }
    } catch (error) {
      return { type: 'failed', reason: reasonOf(error) }
    }
  }

  private startFolder(): string {
    return this.folder ?? app.getPath('documents')
  }

  private filter(type: FileType): Electron.FileFilter {
    return { name: this.t(`dialog-filter-${type}`), extensions: FILE_TYPES[type] }
  }
}

function named(path: string): FileName {
  return { path, name: basename(path) }
}

function contentOf(file: { text: string } | { bytes: Uint8Array }): string | Uint8Array {
  return 'text' in file ? file.text : file.bytes
}
