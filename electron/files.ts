import { basename, dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { InputError, message, reasonOf } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import { sizeLimitOf } from '@/documents/puzzle-files'
import { textIn } from '@/documents/parsing/text'
import type {
  FileName,
  FolderRequest,
  OpenedFile,
  FileOutcome,
  SaveRequest,
  SaveTarget,
  StampedFile,
} from '@/bridge/requests'
import { FILE_TYPES, type FileType } from '@/bridge/file-types'
import { outlines } from '@/kinds/outlines'
import { readEarlierFiles } from '@/node/earlier-files'
import { FileGuard, type OutputPath } from '@/node/file-guard'
import { plainName } from '@/node/file-names'
import type { EarlierFile } from '@/publish/earlier-files'
import type { Ask } from './questions'
import { stampAt, stampOf } from './stamps'

const CANCELLED = { type: 'cancelled' } as const

/** The window's only way to the disk. It reaches the files that the user chose, and no others. */
export class UserFiles {
  private readonly chosen = new Set<string>()
  /** The stamp that each file had when it was last read or written here. */
  private readonly stamps = new Map<string, string>()
  private readonly guard = new FileGuard()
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

  async choose(type: FileType): Promise<FileOutcome<OpenedFile>> {
    const chosen = await this.choosePath(type)
    return chosen.type === 'done' ? this.read(chosen.value.path) : chosen
  }

  async choosePath(type: FileType): Promise<FileOutcome<FileName>> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      filters: [this.filter(type), { name: this.t('dialog-filter-all'), extensions: ['*'] }],
      properties: ['openFile'],
    })
    if (canceled) return CANCELLED
    this.allow(filePaths[0])
    this.guard.protect(filePaths[0])
    return { type: 'done', value: named(filePaths[0]) }
  }

  read(path: string): Promise<FileOutcome<OpenedFile>> {
    return outcomeOf(async () => {
      this.check(path)
      const bytes = await this.guard.read(path, sizeLimitOf(outlines, path))
      this.folder = dirname(path)
      return { ...this.stamped(path, bytes), bytes, text: textIn(bytes) }
    })
  }

  async chooseSavePath(target: SaveTarget): Promise<FileOutcome<FileName>> {
    const { type, suggestedName } = target
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.startFolder(), `${plainName(suggestedName)}.${FILE_TYPES[type][0]}`),
      filters: [this.filter(type)],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    if (canceled) return CANCELLED
    return outcomeOf(async () => {
      await this.guard.check([outputOf(target, filePath)])
      this.allow(filePath)
      // The dialog has asked about whatever is there now.
      this.stamps.delete(filePath)
      this.folder = dirname(filePath)
      return named(filePath)
    })
  }

  async save(request: SaveRequest): Promise<FileOutcome<StampedFile>> {
    const saved = await this.saveAll([request])
    return saved.type === 'done' ? { type: 'done', value: saved.value[0] } : saved
  }

  async saveAll(requests: readonly SaveRequest[]): Promise<FileOutcome<StampedFile[]>> {
    const outputs: OutputPath[] = []
    for (const request of requests) {
      const place = await this.placeFor(request)
      if (place.type !== 'done') return place
      outputs.push(outputOf(request, place.value.path))
    }
    return outcomeOf(async () => {
      for (const { path } of outputs) this.check(path)
      await this.guard.check(outputs)
      const saved: StampedFile[] = []
      for (const [index, { path, ...allowance }] of outputs.entries()) {
        const content = contentOf(requests[index])
        await this.guard.write(path, content, allowance)
        this.folder = dirname(path)
        saved.push(this.stamped(path, content))
      }
      return saved
    })
  }

  async chooseFolder(): Promise<FileOutcome<FileName & { earlier: EarlierFile[] }>> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      buttonLabel: this.t('dialog-save'),
      properties: ['openDirectory', 'createDirectory'],
    })
    if (canceled) return CANCELLED
    const [folder] = filePaths
    this.allow(folder)
    return outcomeOf(async () => ({ ...named(folder), earlier: await readEarlierFiles(folder) }))
  }

  async saveFolder(request: FolderRequest): Promise<FileOutcome<FileName>> {
    const folder = request.path
    if (folder === undefined) {
      const chosen = await this.chooseFolder()
      return chosen.type === 'done' ? this.saveFolder({ ...request, path: chosen.value.path }) : chosen
    }
    const files = request.files.map((file) => ({ ...file, content: contentOf(file) }))
    const existing = await outcomeOf(() => {
      this.check(folder)
      return this.guard.checkFolder(folder, files, request.remove)
    })
    if (existing.type !== 'done') return existing
    if (existing.value.length > 0) {
      const args = { name: existing.value[0], others: existing.value.length - 1, folder }
      if ((await this.ask('replace-files', ['replace', 'cancel'], args)) === 'cancel') return CANCELLED
    }
    return outcomeOf(async () => {
      await this.guard.writeFolder(folder, files, request.remove)
      return named(folder)
    })
  }

  /** The request's own path, unless it has none, or the file has changed and the user prefers another. */
  private async placeFor(request: SaveRequest): Promise<FileOutcome<FileName>> {
    const { path } = request
    if (path === undefined) return this.chooseSavePath(request)
    if (this.isAllowed(path) && (await this.hasChanged(path, request.stamp))) {
      const answer = await this.ask('changed', ['save-elsewhere', 'replace', 'cancel'], {
        name: basename(path),
      })
      if (answer !== 'replace') return answer === 'cancel' ? CANCELLED : this.chooseSavePath(request)
    }
    return { type: 'done', value: named(path) }
  }

  private async hasChanged(path: string, expected = this.stamps.get(path)): Promise<boolean> {
    return expected !== undefined && ((await stampAt(path)) ?? expected) !== expected
  }

  private stamped(path: string, content: string | Uint8Array): StampedFile {
    const stamp = stampOf(content)
    this.stamps.set(path, stamp)
    return { ...named(path), stamp }
  }

  private startFolder(): string {
    return this.folder ?? app.getPath('documents')
  }

  private filter(type: FileType): Electron.FileFilter {
    return { name: this.t(`dialog-filter-${type}`), extensions: FILE_TYPES[type] }
  }
}

export async function outcomeOf<T>(action: () => Promise<T>): Promise<FileOutcome<T>> {
  try {
    return { type: 'done', value: await action() }
  } catch (error) {
    return { type: 'failed', reason: reasonOf(error) }
  }
}

function outputOf({ type, standsInFor }: SaveTarget, path: string): OutputPath {
  return { path, standsInFor, isProject: type === 'project' }
}

function named(path: string): FileName {
  return { path, name: basename(path) }
}

function contentOf(file: { text: string } | { bytes: Uint8Array }): string | Uint8Array {
  return 'text' in file ? file.text : file.bytes
}
