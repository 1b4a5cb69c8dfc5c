import { COMMANDS, SHORTCUTS, type Command } from '@/bridge/commands'

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

export function commandFor(
  { key, ctrlKey, metaKey, shiftKey, altKey }: KeyPress,
  isMac: boolean,
): Command | undefined {
  if (altKey || (isMac ? ctrlKey : metaKey)) return undefined
  // Which signs and digits need Shift depends on the keyboard.
  const shift = shiftKey && /^[a-z]/i.test(key) ? 'Shift+' : ''
  const pressed = `${ctrlKey || metaKey ? 'CmdOrCtrl+' : ''}${shift}${key === '+' ? 'Plus' : key.toUpperCase()}`
  return COMMANDS.find((command) => SHORTCUTS[command]?.includes(pressed))
}

/** A shortcut in Electron's notation, as the keys that this system's keyboards show. */
export function keysOf(shortcut: string, isMac: boolean): string[] {
  const names: Partial<Record<string, string>> = { CmdOrCtrl: isMac ? '⌘' : 'Ctrl', Shift: '⇧', Plus: '+' }
  return shortcut.split('+').map((key) => names[key] ?? key)
}
