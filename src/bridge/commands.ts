/**
 * What menus, keys and the palette can ask the studio to do. Each command is named by the message `command-ID`,
 * and each group by `command-group-NAME`.
 */
export const COMMAND_GROUPS = {
  file: [
    'new-project',
    'open',
    'open-report',
    'paste-report',
    'save',
    'save-as',
    'export',
    'export-puzzle',
    'close',
  ],
  edit: ['undo', 'redo'],
  puzzle: ['generate', 'generate-another', 'duplicate-puzzle', 'delete-puzzle', 'previous-step', 'next-step'],
  workspace: ['show-design', 'show-play', 'show-qa', 'show-batch', 'show-publish'],
  view: ['palette', 'shortcuts', 'zoom-in', 'zoom-out', 'zoom-reset', 'about'],
} as const

export const COMMANDS = Object.values(COMMAND_GROUPS).flat()
export type Command = (typeof COMMANDS)[number]

export type HistoryCommand = (typeof COMMAND_GROUPS.edit)[number]

export function isHistoryCommand(command: Command): command is HistoryCommand {
  return groupOf(command) === 'edit'
}

export function groupOf(command: Command): string | undefined {
  return Object.entries<readonly Command[]>(COMMAND_GROUPS).find(([, group]) => group.includes(command))?.[0]
}

/** In Electron's notation. The menu shows the first of a command's shortcuts. */
export const SHORTCUTS: Readonly<Partial<Record<Command, readonly string[]>>> = {
  'new-project': ['CmdOrCtrl+N'],
  open: ['CmdOrCtrl+O'],
  save: ['CmdOrCtrl+S'],
  'save-as': ['CmdOrCtrl+Shift+S'],
  export: ['CmdOrCtrl+E'],
  'export-puzzle': ['CmdOrCtrl+Shift+E'],
  close: ['CmdOrCtrl+Q'],
  undo: ['CmdOrCtrl+Z'],
  redo: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
  generate: ['CmdOrCtrl+G'],
  'generate-another': ['CmdOrCtrl+Shift+G'],
  'previous-step': ['CmdOrCtrl+,'],
  'next-step': ['CmdOrCtrl+.'],
  'show-design': ['CmdOrCtrl+1'],
  'show-play': ['CmdOrCtrl+2'],
  'show-qa': ['CmdOrCtrl+3'],
  'show-batch': ['CmdOrCtrl+4'],
  'show-publish': ['CmdOrCtrl+5'],
  palette: ['CmdOrCtrl+K', 'CmdOrCtrl+Shift+P'],
  shortcuts: ['F1'],
  'zoom-in': ['CmdOrCtrl+Plus', 'CmdOrCtrl+='],
  'zoom-out': ['CmdOrCtrl+-'],
  'zoom-reset': ['CmdOrCtrl+0'],
}
