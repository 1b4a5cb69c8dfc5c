import { z } from 'zod'
import { batchOrderSchema } from '@/batch/protocol'
import {
  backupSchema,
  folderRequestSchema,
  preferencesSchema,
  saveRequestSchema,
  saveTargetSchema,
  windowStateSchema,
  type Requests,
} from '@/bridge/requests'
import { COMMAND_GROUPS } from '@/bridge/commands'
import { fileTypeSchema } from '@/bridge/file-types'
import { JobProcesses } from './processes/job-processes'
import { outcomeOf } from './files'
import { licensesText } from './licenses'
import { PAGE_ROOT } from './page'
import { glanceAt } from './stamps'
import { startBatch } from './processes/batches'
import type { Studio } from './studio'

/** The page's requests, and the one that only the preload script can make. */
type Channels = Requests & { dropFiles(paths: string[]): Promise<void> }
type Answer<Name extends keyof Channels> = ReturnType<Channels[Name]> | Awaited<ReturnType<Channels[Name]>>

/** Answers the studio's own page, and only what has the expected shape. */
export function answerRequests(studio: Studio): void {
  const { window, files, settings, recovery, ask } = studio
  const runners = new JobProcesses(window.webContents)
  const processName = z.string().regex(/^[a-z][a-z\d-]{0,30}$/)

  function handle<Name extends keyof Channels, Input>(
    name: Name,
    schema: z.ZodType<Input>,
    answer: (input: Input) => Answer<Name>,
  ): void {
    window.webContents.ipc.handle(name, (event, input) => {
      const frame = event.senderFrame
      if (frame !== window.webContents.mainFrame || !frame.url.startsWith(PAGE_ROOT))
        throw new Error(`Refused ${name} from another page`)
      return answer(schema.parse(input))
    })
  }

  handle('start', z.undefined(), () => studio.start())
  handle('chooseFile', fileTypeSchema, (type) => files.choose(type))
  handle('choosePath', fileTypeSchema, (type) => files.choosePath(type))
  handle('readFile', z.string(), (path) => files.read(path))
  handle('saveFile', saveRequestSchema, (request) => files.save(request))
  handle('saveFiles', z.array(saveRequestSchema), (requests) => files.saveAll(requests))
  handle('chooseSavePath', saveTargetSchema, (target) => files.chooseSavePath(target))
  handle('chooseFolder', z.undefined(), () => files.chooseFolder())
  handle('saveFolder', folderRequestSchema, (request) => files.saveFolder(request))
  handle('dropFiles', z.array(z.string()), (paths) => studio.open(paths))
  handle('stampOf', z.string(), (path) => (files.isAllowed(path) ? glanceAt(path) : undefined))
  handle('keepBackup', backupSchema, (backup) =>
    outcomeOf(() => {
      // The next run trusts this path, so it must be one that the user chose.
      if (backup.source?.path !== undefined) files.check(backup.source.path)
      return recovery.keep(backup)
    }),
  )
  handle('rememberFile', z.string(), async (path) => {
    if (files.isAllowed(path)) await studio.updateSettings({ recent: settings.recentWith(path) })
  })
  handle('askToSave', z.string(), (name) => ask('unsaved', ['save', 'discard', 'cancel'], { name }))
  handle('askToAbandon', z.undefined(), () => ask('unfinished', ['abandon', 'cancel']))
  handle('editText', z.enum(COMMAND_GROUPS.edit), (command) => window.webContents[command]())
  handle('setPreferences', preferencesSchema.partial(), (change) => studio.updateSettings(change))
  handle('setWindowState', windowStateSchema, (state) => studio.show(state))
  handle('startProcess', processName, (name) => runners.start(name))
  handle('stopProcess', processName, (name) => runners.stop(name))
  handle('licenses', z.undefined(), licensesText)
  handle('closeWindow', z.undefined(), () => studio.close())
  handle('startBatch', batchOrderSchema, (order) => startBatch(window.webContents, files, order))
}
