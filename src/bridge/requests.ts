import { z } from 'zod'
import { InputError, message, type Message } from '@/core/messages'
import { LOCALES } from '@/core/messages/translator'
import { isObject } from '@/documents/parsing/json'
import type { Project } from '@/documents/project'
import type { EarlierFile } from '@/publish/earlier-files'
import type { BatchOrder } from '@/batch/protocol'
import { COMMANDS, type Command, type HistoryCommand } from './commands'
import { fileTypeSchema, type FileType } from './file-types'

export const THEMES = ['system', 'light', 'dark'] as const

export const ZOOMS = [0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2]

export const preferencesSchema = z.object({
  theme: z.enum(THEMES),
  locale: z.enum(LOCALES),
  zoom: z.literal(ZOOMS),
})
export type Preferences = z.infer<typeof preferencesSchema>

export interface Settings extends Preferences {
  /** Paths, the latest first. */
  readonly recent: readonly string[]
}

/** What the window's frame and menus need to know of its contents. */
export const windowStateSchema = z.object({
  /** The file's name, or none on the start screen. */
  name: z.string().optional(),
  unsaved: z.boolean(),
  enabled: z.array(z.enum(COMMANDS)),
})
export type WindowState = z.infer<typeof windowStateSchema>

const contentSchema = z.union([
  z.object({ text: z.string() }),
  z.object({ bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array) }),
])

/** An opened file of which this one holds everything, and which it may so replace. */
const standsInFor = z.string().optional()

export const saveTargetSchema = z.object({
  standsInFor,
  type: fileTypeSchema,
  /** Without an extension. */
  suggestedName: z.string(),
})

export type SaveTarget = z.infer<typeof saveTargetSchema>

export const saveRequestSchema = saveTargetSchema
  .extend({
    /** A file that the user chose earlier. Without it the user is asked. */
    path: z.string().optional(),
    /** The file's stamp when its content was loaded. If the file has another by now, the user is asked. */
    stamp: z.string().optional(),
  })
  .and(contentSchema)
export type SaveRequest = z.infer<typeof saveRequestSchema>

export const folderRequestSchema = z.object({
  /** A folder that the user chose earlier. Without it the user is asked. */
  path: z.string().optional(),
  /** A name may have subfolders, with `/` between them. */
  files: z.array(z.object({ name: z.string(), standsInFor }).and(contentSchema)),
  /** Names to remove from the folder, if they are there. */
  remove: z.array(z.string()).optional(),
})
export type FolderRequest = z.infer<typeof folderRequestSchema>

export interface FileName {
  readonly path: string
  readonly name: string
}

export interface StampedFile extends FileName {
  /** Differs whenever the content does. */
  readonly stamp: string
}

export interface OpenedFile extends StampedFile {
  readonly bytes: Uint8Array
  /** None for a binary file. */
  readonly text?: string
}

export function textOf({ text }: OpenedFile): string {
  if (text === undefined) throw new InputError(message('file-not-text'))
  return text
}

/** Where a project came from. Only a project file has a path: a bundle is never saved over. */
const sourceSchema = z.object({ name: z.string(), path: z.string().optional(), stamp: z.string().optional() })
export type Source = z.infer<typeof sourceSchema>

/** What a backup holds beside the project. */
export const standingSchema = z.object({
  source: sourceSchema.optional(),
  unsaved: z.boolean(),
  /** Half-typed text and what is on show, as the JSON of an object. */
  kept: z.string().refine(isJsonObject),
})

function isJsonObject(text: string): boolean {
  try {
    return isObject(JSON.parse(text))
  } catch {
    return false
  }
}

export const backupSchema = standingSchema.extend({
  /** As in its file, but for the attachments' texts. */
  project: z.string(),
  /** The text of each is sent only once. */
  attachments: z.array(z.object({ hash: z.string(), name: z.string(), text: z.string().optional() })),
})
export type Backup = z.infer<typeof backupSchema>

export type Recovered = z.infer<typeof standingSchema> & { readonly project: Project }

export interface Start {
  readonly settings: Settings
  /** The files that were named on the command line. */
  readonly paths: readonly string[]
  readonly recovered?: Recovered
  /** What could not be read of the settings and the backups. */
  readonly problems: readonly Message[]
}

/** Errors cross the bridge as data: an Error would lose its own properties. */
export type FileOutcome<T> =
  | { readonly type: 'done'; readonly value: T }
  | { readonly type: 'cancelled' }
  | { readonly type: 'failed'; readonly reason: Message }

/** What the window may ask of the main process. */
export interface Requests {
  start(): Promise<Start>
  chooseFile(type: FileType): Promise<FileOutcome<OpenedFile>>
  /** Asks for a file without reading it. */
  choosePath(type: FileType): Promise<FileOutcome<FileName>>
  /** Only a file that the user chose, named, dropped or opened recently. */
  readFile(path: string): Promise<FileOutcome<OpenedFile>>
  /** Refuses to replace a project with anything else, or an opened file with what does not stand in for it. */
  saveFile(request: SaveRequest): Promise<FileOutcome<StampedFile>>
  /** Asks where to save each, and only then writes them, in order. Two may not be the same file. */
  saveFiles(requests: readonly SaveRequest[]): Promise<FileOutcome<StampedFile[]>>
  /** Asks where to save, ahead of long work. `saveFile` then takes the path. */
  chooseSavePath(type: FileType, suggestedName: string, standsInFor?: string): Promise<FileOutcome<FileName>>
  /** Asks for a folder to export to, and tells what is in it. */
  chooseFolder(): Promise<FileOutcome<FileName & { earlier: EarlierFile[] }>>
  /** Asks before replacing or removing anything in it. */
  saveFolder(request: FolderRequest): Promise<FileOutcome<FileName>>
  /** None if the file is gone. */
  stampOf(path: string): Promise<string | undefined>
  keepBackup(backup: Backup): Promise<FileOutcome<void>>
  rememberFile(path: string): Promise<void>
  askToSave(name: string): Promise<'save' | 'discard' | 'cancel'>
  /** About half-done work that saving would not keep. */
  askToAbandon(): Promise<'abandon' | 'cancel'>
  /** Has the browser undo or redo typing in the field that has the focus. */
  editText(command: HistoryCommand): Promise<void>
  setPreferences(change: Partial<Preferences>): Promise<void>
  setWindowState(state: WindowState): Promise<void>
  /** Starts a job process. Its port arrives as a window message whose data is `{ processPort: name }`. */
  startProcess(name: string): Promise<void>
  stopProcess(name: string): Promise<void>
  /** Starts a batch process, whose port arrives under the name `batch`. Only with paths that the user chose. */
  startBatch(order: BatchOrder): Promise<void>
  /** The text of the file of third-party licences. */
  licenses(): Promise<string>
  closeWindow(): Promise<void>
}

/** What the main process tells the window. */
export type Notice =
  | { readonly type: 'command'; readonly command: Command }
  | { readonly type: 'new-puzzle'; readonly kind: string }
  | { readonly type: 'open'; readonly path: string }
  | { readonly type: 'settings'; readonly settings: Settings }

export interface Bridge extends Requests {
  listen(listener: (notice: Notice) => void): void
}
