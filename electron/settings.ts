import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileSync } from 'atomically'
import { app } from 'electron'
import { z } from 'zod'
import { localeFor } from '@/core/translator'
import { preferencesSchema, type Settings } from '@/host/bridge'

const FORMAT = { format: 'gridwright-settings', formatVersion: 1 }
const MAX_RECENT = 8

export class SettingsStore {
  current: Settings
  private readonly path = join(app.getPath('userData'), 'settings.json')

  constructor(private readonly changed: () => void) {
    // Field by field, so that one damaged value costs only itself. What a later release added is kept.
    const schema = z.looseObject({
      theme: preferencesSchema.shape.theme.catch('system'),
      locale: preferencesSchema.shape.locale.catch(localeFor(process.env.GRIDWRIGHT_LANG ?? app.getLocale())),
      recent: z.array(z.string()).catch([]),
    })
    this.current = schema.safeParse(this.readStored()).data ?? schema.parse({})
  }

  update(change: Partial<Settings>): void {
    this.current = { ...this.current, ...change }
    this.changed()
    try {
      writeFileSync(this.path, `${JSON.stringify({ ...FORMAT, ...this.current }, null, 2)}\n`)
    } catch (error) {
      // The change still holds for this run, and is not worth interrupting the user for.
      console.error(error)
    }
  }

  remember(path: string): void {
    this.update({
      recent: [path, ...this.current.recent.filter((other) => other !== path)].slice(0, MAX_RECENT),
    })
  }

  private readStored(): unknown {
    try {
      return JSON.parse(readFileSync(this.path, 'utf8'))
    } catch {
      return undefined
    }
  }
}
