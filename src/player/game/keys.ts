export type Intent = 'undo' | 'redo' | 'hint' | 'apply-hint' | 'close-hint'

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

const PLAIN_KEYS: Readonly<Partial<Record<string, Intent>>> = {
  '?': 'hint',
  '!': 'apply-hint',
  Escape: 'close-hint',
}

/** The keys that every kind shares. A board has the first say. */
export function intentOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyPress): Intent | undefined {
  if (!ctrlKey && !metaKey) return PLAIN_KEYS[key]
  if (altKey) return undefined
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo'
  return key.toLowerCase() === 'y' ? 'redo' : undefined
}
