import { basename, dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { InputError, message, reasonOf } from '@/core/message'
import type { Translate } from '@/core/translator'
import { PROJECT_EXTENSION } from '@/documents/project'
import type { FileName, Outcome, SaveRequest, TextFile } from '@/host/bridge'
import { readTextFile } from '@/node/files'
import { writeTextFile } from '@/node/write'

const EXTENSIONS = {
  puzzles: [PROJECT_EXTENSION, 'json', 'jsonl'],
  text: ['txt', 'csv', 'tsv', 'dict'],
  project: [PROJECT_EXTENSION],
  bundle: ['json'],
  json: ['json'],
}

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

  async choose(type: 'puzzles' | 'text' | 'json'): Promise<Outcome<TextFile>> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      filters: [this.filter(type), { name: this.t('dialog-filter-all'), extensions: ['*'] }],
      properties: ['openFile'],
    })
    if (canceled) return { type: 'cancelled' }
    this.allow(filePaths[0])
    return this.read(filePaths[0])
  }

  read(path: string): Promise<Outcome<TextFile>> {
    return this.access(path, async () => ({ path, name: basename(path), text: await readTextFile(path) }))
  }

  async save(request: SaveRequest): Promise<Outcome<FileName>> {
    const path = request.path ?? (await this.askWhere(request))
    if (path === undefined) return { type: 'cancelled' }
    return this.access(path, async () => {
      await writeTextFile(path, request.text)
      return { path, name: basename(path) }
    })
  }

  private async askWhere({ type, suggestedName }: SaveRequest): Promise<string | undefined> {
    const name = suggestedName.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.startFolder(), `${name}.${EXTENSIONS[type][0]}`),
      filters: [this.filter(type)],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    if (canceled) return undefined
    this.allow(filePath)
    return filePath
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

  private filter(type: keyof typeof EXTENSIONS): Electron.FileFilter {
    return { name: this.t(`dialog-filter-${type}`), extensions: EXTENSIONS[type] }
  }
}
