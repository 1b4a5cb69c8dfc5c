import { z } from 'zod'
import { InputError, message, type Message } from '@/core/message'
import { LOCALES } from '@/core/translator'
import { COMMANDS, type Command } from './commands'
import { fileTypeSchema, type FileType } from './file-types'

export const THEMES = ['system', 'light', 'dark'] as const

export const preferencesSchema = z.object({ theme: z.enum(THEMES), locale: z.enum(LOCALES) })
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

export const saveTargetSchema = z.object({
  type: fileTypeSchema,
  /** Without an extension. */
  suggestedName: z.string(),
})

export const saveRequestSchema = saveTargetSchema
  .extend({
    /** A file that the user chose earlier. Without it the user is asked. */
    path: z.string().optional(),
  })
  .and(contentSchema)
export type SaveRequest = z.infer<typeof saveRequestSchema>

export const folderRequestSchema = z.object({
  /** A name may have subfolders, with `/` between them. */
  files: z.array(z.object({ name: z.string() }).and(contentSchema)),
})
export type FolderRequest = z.infer<typeof folderRequestSchema>

export interface FileName {
  readonly path: string
  readonly name: string
}

export interface OpenedFile extends FileName {
  readonly bytes: Uint8Array
  /** None for a binary file. */
  readonly text?: string
}

export function textOf({ text }: OpenedFile): string {
  if (text === undefined) throw new InputError(message('file-not-text'))
  return text
}

/** Errors cross the bridge as data: an Error would lose its own properties. */
export type Outcome<T> =
  | { readonly type: 'done'; readonly value: T }
  | { readonly type: 'cancelled' }
  | { readonly type: 'failed'; readonly reason: Message }

/** What the window may ask of the main process. */
export interface Requests {
  /** The settings, and the file that was named on the command line. */
  start(): Promise<{ settings: Settings; path?: string }>
  chooseFile(type: FileType): Promise<Outcome<OpenedFile>>
  /** Only a file that the user chose, named, dropped or opened recently. */
  readFile(path: string): Promise<Outcome<OpenedFile>>
  saveFile(request: SaveRequest): Promise<Outcome<FileName>>
  /** Asks where to save, ahead of long work. `saveFile` then takes the path. */
  chooseSavePath(type: FileType, suggestedName: string): Promise<Outcome<FileName>>
  /** Asks for a folder, and before replacing anything in it. */
  saveFolder(request: FolderRequest): Promise<Outcome<FileName>>
  rememberFile(path: string): Promise<void>
  askToSave(name: string): Promise<'save' | 'discard' | 'cancel'>
  setPreferences(preferences: Preferences): Promise<void>
  setWindowState(state: WindowState): Promise<void>
  /** Starts an engine process. Its port arrives as a window message whose data is `{ enginePort: name }`. */
  startEngine(name: string): Promise<void>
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
