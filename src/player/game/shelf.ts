import { isRecord, parsedOrNothing } from './read-progress'

export type Backing = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

export type Stored =
  | { readonly type: 'found'; readonly value: Record<string, unknown> }
  | { readonly type: 'none' | 'damaged' | 'newer' }

/**
 * Values of one format in the browser's storage, each under its own key, so that damage to one costs no other.
 * What cannot be stored lasts as long as the page. What a later version stored is never overwritten.
 */
export class Shelf {
  /** The latest write failed for lack of room. */
  isFull = false
  private readonly unsaved = new Map<string, string | undefined>()

  constructor(
    private readonly format: string,
    private readonly version: number,
    /** Throws in a sandboxed frame. */
    private readonly backing = (): Backing => localStorage,
  ) {}

  read(name: string): Stored {
    return this.parse(this.unsaved.has(name) ? this.unsaved.get(name) : this.storedText(name))
  }

  /** Without a value it removes. Says whether the change will outlast the page. */
  write(name: string, value?: object): boolean {
    const text = value && JSON.stringify({ format: this.format, formatVersion: this.version, ...value })
    this.unsaved.set(name, text)
    this.isFull = false
    if (this.parse(this.storedText(name)).type === 'newer') return false
    try {
      if (text === undefined) this.backing().removeItem(this.keyOf(name))
      else this.backing().setItem(this.keyOf(name), text)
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
      return this.backing().getItem(this.keyOf(name)) ?? undefined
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
