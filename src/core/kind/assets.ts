/** The data that an engine may read. A host keeps one instance, so it can key a cache in a WeakMap. */
export interface Assets {
  /** A file that ships under `resources/`, by its path there. */
  bundled(path: string): Uint8Array
  /** A text of the user's, such as a word list, by its `hashText`. Throws an InputError if it is missing. */
  attached(hash: string): string
}
