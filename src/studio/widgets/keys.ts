export const IS_MAC = navigator.userAgent.includes('Macintosh')

/** The text editor's keys, as a `KeyTable` takes them. */
export const TEXT_KEYS = ['complete', 'find', 'comment', 'move-line', 'leave'].map(
  (name) => `text-key-${name}`,
)
