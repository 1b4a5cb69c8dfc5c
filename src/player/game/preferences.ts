import { shallowRef } from 'vue'
import { DEFAULT_PLAY_SETTINGS, type PlaySettings } from '@/core/play/game'
import { LOCALES, type Locale } from '@/core/messages/translator'
import { isSettings, isTexts } from './read-progress'
import type { Session } from './session'
import { VersionedStorage } from './versioned-storage'

export const THEMES = ['system', 'light', 'dark'] as const

export interface Look {
  readonly locale: Locale
  readonly theme: (typeof THEMES)[number]
}

/** What a player has chosen, for every puzzle. */
export interface Preferences extends Partial<Look> {
  readonly settings: PlaySettings
  readonly linear: boolean
  /** The kinds whose first lesson has been offered. */
  readonly offered: readonly string[]
}

const NAME = 'player'
const storage = new VersionedStorage('gridwright-preferences', 1)

function stored(): Preferences {
  const found = storage.read(NAME)
  const { locale, theme, settings, linear, offered } = found.type === 'found' ? found.value : {}
  return {
    locale: LOCALES.find((known) => known === locale),
    theme: THEMES.find((known) => known === theme),
    settings: isSettings(settings) ? settings : DEFAULT_PLAY_SETTINGS,
    linear: linear === true,
    offered: isTexts(offered) ? offered : [],
  }
}

export const preferences = shallowRef(stored())

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change }
  storage.write(NAME, preferences.value)
}

/** For a new game. One that is taken up again keeps its own settings. */
export function withPreferences(session: Session): Session {
  session.configure(preferences.value.settings)
  session.linear.value = preferences.value.linear
  return session
}
