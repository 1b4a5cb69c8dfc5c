import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { message, type Message } from '@/core/messages'
import type { Locale } from '@/core/messages/translator'
import { isFromNewerRelease, upToDate } from '@/documents/versions'
import { preferencesSchema, type Settings } from '@/bridge/requests'
import { writeAtomically } from '@/node/write'
import { placementSchema, type Placement } from './placement'

const HEAD = { format: 'gridwright-settings', formatVersion: 1 }
const MAX_RECENT = 8

interface StoredSettings extends Settings {
  readonly window?: Placement
}

export class SettingsStore {
  current: StoredSettings
  /** Set when a later release wrote the file. It is then neither used nor written. */
  refusal: Message | undefined
  private writing = Promise.resolve()

  constructor(
    private readonly path: string,
    systemLocale: Locale,
  ) {
    const { theme, locale, zoom } = preferencesSchema.shape
    // Field by field, so that one damaged value costs only itself. What a later release added is kept.
    const schema = z.looseObject({
      theme: theme.catch('system'),
      locale: locale.catch(systemLocale),
      zoom: zoom.catch(1),
      recent: z.array(z.string()).catch([]),
      window: placementSchema.optional().catch(undefined),
    })
    this.current = schema.safeParse(this.readStored()).data ?? schema.parse({})
  }

  /** The change holds at once, and is on the disk when this settles. */
  update(change: Partial<StoredSettings>): Promise<void> {
    this.current = { ...this.current, ...change }
    if (this.refusal) return this.writing
    this.writing = this.writing
      .then(() =>
        writeAtomically(this.path, `${JSON.stringify({ ...HEAD, ...this.current, ...HEAD }, null, 2)}\n`),
      )
      // The change still holds for this run, and is not worth interrupting the user for.
      .catch(console.error)
    return this.writing
  }

  recentWith(path: string): string[] {
    return [path, ...this.current.recent.filter((other) => other !== path)].slice(0, MAX_RECENT)
  }

  private readStored(): unknown {
    try {
      return upToDate(JSON.parse(readFileSync(this.path, 'utf8')), HEAD.formatVersion)
    } catch (error) {
      if (isFromNewerRelease(error)) this.refusal = message('settings-newer')
      return undefined
    }
  }
}
