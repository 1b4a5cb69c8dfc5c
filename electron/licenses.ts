import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { app } from 'electron'
import { LICENSES_FILE } from '@/bridge/licenses'
import { packageRoot } from '@/node/resources'

/** A packaged app has the file beside its archive. */
export function licensesText(): Promise<string> {
  const path = app.isPackaged
    ? join(process.resourcesPath, basename(LICENSES_FILE))
    : join(packageRoot(), LICENSES_FILE)
  return readFile(path, 'utf8')
}
