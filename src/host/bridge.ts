import { z } from 'zod'
import type { Message } from '@/core/message'
import { LOCALES } from '@/core/translator'
import { COMMANDS, type Command } from './commands'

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

export const saveRequestSchema = z.object({
  type: z.enum(['project', 'bundle', 'json']),
  text: z.string(),
  /** A file that the user chose earlier. Without it the user is asked. */
  path: z.string().optional(),
  suggestedName: z.string(),
})
export type SaveRequest = z.infer<typeof saveRequestSchema>

export interface FileName {
  readonly path: string
  readonly name: string
}

export interface TextFile extends FileName {
  readonly text: string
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
  chooseFile(type: 'puzzles' | 'text' | 'json'): Promise<Outcome<TextFile>>
  /** Only a file that the user chose, named or opened recently. */
  readFile(path: string): Promise<Outcome<TextFile>>
  saveFile(request: SaveRequest): Promise<Outcome<FileName>>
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
