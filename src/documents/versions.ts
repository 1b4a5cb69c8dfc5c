import { InputError, message } from '@/core/message'

/** Refuses a document that a later release wrote, before anything tries to make sense of it. */
export function refuseNewer(document: Record<string, unknown>, newestKnown: number): void {
  const version = document.formatVersion
  if (typeof version === 'number' && version > newestKnown) {
    throw new InputError(message('document-newer', { version, known: newestKnown }))
  }
}
