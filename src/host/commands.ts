/** What menus and keys can ask the studio to do. Each is named by the message `command-ID`. */
export const COMMANDS = [
  'new-project',
  'open',
  'open-report',
  'paste-report',
  'save',
  'save-as',
  'export',
  'export-puzzle',
  'close',
  'undo',
  'redo',
  'generate',
  'generate-another',
  'duplicate-puzzle',
  'delete-puzzle',
  'previous-step',
  'next-step',
] as const

export type Command = (typeof COMMANDS)[number]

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
}
