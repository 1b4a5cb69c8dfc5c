import { COMMANDS, SHORTCUTS, type Command } from '@/host/commands'

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

export function commandFor(
  { key, ctrlKey, metaKey, shiftKey, altKey }: KeyPress,
  isMac: boolean,
): Command | undefined {
  if (!(isMac ? metaKey : ctrlKey) || altKey) return undefined
  const pressed = `CmdOrCtrl+${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`
  return COMMANDS.find((command) => SHORTCUTS[command]?.includes(pressed))
}
