import type { Assets } from '@/core/kind/assets'
import { InputError, message } from '@/core/messages'

export class AssetStore implements Assets {
  private readonly texts = new Map<string, string>()

  constructor(readonly bundled: (path: string) => Uint8Array) {}

  attach(hash: string, text: string): void {
    this.texts.set(hash, text)
  }

  attached(hash: string): string {
    const text = this.texts.get(hash)
    if (text === undefined)
      throw new InputError(message('error-attachment-missing', { hash: hash.slice(0, 12) }))
    return text
  }
}
