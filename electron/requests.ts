import { z } from 'zod'
import {
  folderRequestSchema,
  preferencesSchema,
  saveRequestSchema,
  saveTargetSchema,
  windowStateSchema,
  type Requests,
} from '@/host/bridge'
import { fileTypeSchema } from '@/host/file-types'
import { startEngine } from './engines'
import type { Studio } from './studio'

/** The page's requests, and the one that only the preload script can make. */
type Channels = Requests & { dropFiles(paths: string[]): Promise<void> }
type Answer<Name extends keyof Channels> = ReturnType<Channels[Name]> | Awaited<ReturnType<Channels[Name]>>

/** Answers the studio's own page, and only what has the expected shape. */
export function answerRequests(studio: Studio, firstFile: () => string | undefined): void {
  const { window, files, settings } = studio

  function handle<Name extends keyof Channels, Input>(
    name: Name,
    schema: z.ZodType<Input>,
    answer: (input: Input) => Answer<Name>,
  ): void {
    window.webContents.ipc.handle(name, (event, input) => {
      if (event.senderFrame !== window.webContents.mainFrame)
        throw new Error(`Refused ${name} from another frame`)
      return answer(schema.parse(input))
    })
  }

  handle('start', z.undefined(), () => ({ settings: settings.current, path: firstFile() }))
  handle('chooseFile', fileTypeSchema, (type) => files.choose(type))
  handle('readFile', z.string(), (path) => files.read(path))
  handle('saveFile', saveRequestSchema, (request) => files.save(request))
  handle('chooseSavePath', saveTargetSchema, (target) =>
    files.chooseSavePath(target.type, target.suggestedName),
  )
  handle('saveFolder', folderRequestSchema, (request) => files.saveFolder(request))
  handle('dropFiles', z.array(z.string()), (paths) => {
    for (const path of paths) {
      files.allow(path)
      studio.notify({ type: 'open', path })
    }
  })
  handle('rememberFile', z.string(), (path) => {
    if (files.isAllowed(path)) settings.remember(path)
  })
  handle('askToSave', z.string(), (name) => studio.askToSave(name))
  handle('setPreferences', preferencesSchema, (preferences) => settings.update(preferences))
  handle('setWindowState', windowStateSchema, (state) => studio.show(state))
  handle('startEngine', z.string().regex(/^[a-z]+$/), (name) => startEngine(window.webContents, name))
  handle('closeWindow', z.undefined(), () => window.destroy())
}
