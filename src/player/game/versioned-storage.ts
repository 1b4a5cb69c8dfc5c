import { isRecord, parsedOrNothing } from './read-progress'

export type BrowserStorage = Pick<Storage, 'getItem' | 'setItem' | 'key' | 'length'>

export type Stored =
  | { readonly type: 'found'; readonly value: Record<string, unknown> }
  | { readonly type: 'none' | 'damaged' | 'newer' }

/**
 * Values of one format in the browser's storage, each under its own key, so that damage to one costs no other.
 * What cannot be stored lasts as long as the page. What a later version stored is never overwritten.
 */
export class VersionedStorage {
  /** The latest write failed for lack of room. */
  isFull = false
  /** Each stands in for the stored text that it failed to replace, until another window replaces that. */
  private readonly unsaved = new Map<string, { text: string; over?: string }>()

  constructor(
    private readonly format: string,
    private readonly version: number,
    /** Throws in a sandboxed frame. */
    private readonly storage = (): BrowserStorage => localStorage,
  ) {}

  names(): string[] {
    const prefix = this.keyOf('')
    try {
      const storage = this.storage()
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
      return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length))
    } catch {
      return []
    }
  }

  textOf(name: string): string | undefined {
    const [stored, unsaved] = [this.storedText(name), this.unsaved.get(name)]
    return unsaved && unsaved.over === stored ? unsaved.text : stored
  }

  read(name: string): Stored {
    return this.parse(this.textOf(name))
  }

  /** Says whether the value will outlast the page. */
  write(name: string, value: object): boolean {
    const text = JSON.stringify({ format: this.format, formatVersion: this.version, ...value })
    const over = this.storedText(name)
    this.unsaved.set(name, { text, over })
    this.isFull = false
    if (this.parse(over).type === 'newer') return false
    try {
      this.storage().setItem(this.keyOf(name), text)
    } catch (error) {
      this.isFull = error instanceof DOMException && error.name === 'QuotaExceededError'
      return false
    }
    this.unsaved.delete(name)
    return true
  }

  private keyOf(name: string): string {
    return `${this.format}:${name}`
  }

  private storedText(name: string): string | undefined {
    try {
      return this.storage().getItem(this.keyOf(name)) ?? undefined
    } catch {
      return undefined
    }
  }

  private parse(text: string | undefined): Stored {
    if (text === undefined) return { type: 'none' }
    const value = parsedOrNothing(text)
    if (!isRecord(value) || typeof value.formatVersion !== 'number') return { type: 'damaged' }
    if (value.formatVersion > this.version) return { type: 'newer' }
    return { type: 'found', value }
  }
}
