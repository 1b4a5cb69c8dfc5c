import { usePreferredDark } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { batchCatalog } from '@/batch/locales'
import { coreCatalog } from '@/core/locales'
import { documentsCatalog } from '@/documents/locales'
import type { Preferences, Settings } from '@/bridge/requests'
import { hostCatalog } from '@/bridge/locales'
import { kinds } from '@/kinds'
import { nodeCatalog } from '@/node/locales'
import { playerCatalog } from '@/player/locales'
import { printCatalog } from '@/print/locales'
import { bridge } from '../bridge'
import { setLanguage } from '../widgets/i18n'
import { setColorScheme } from '../widgets/theme'
import { studioCatalog } from '../locales'

const catalogs = [
  coreCatalog,
  documentsCatalog,
  hostCatalog,
  nodeCatalog,
  batchCatalog,
  playerCatalog,
  printCatalog,
  studioCatalog,
  ...kinds.map((kind) => kind.catalog),
]

/** The main process owns the settings. This follows them. */
export const useSettings = defineStore('settings', () => {
  const current = shallowRef<Settings>({ theme: 'system', locale: 'en', zoom: 1, recent: [] })
  const systemIsDark = usePreferredDark()
  watch(systemIsDark, applyTheme)

  function applyTheme(): void {
    const { theme } = current.value
    const system = systemIsDark.value ? 'dark' : 'light'
    setColorScheme(theme === 'system' ? system : theme)
  }

  function receive(settings: Settings): void {
    current.value = settings
    document.documentElement.lang = settings.locale
    setLanguage(settings.locale, catalogs)
    applyTheme()
  }

  function prefer(change: Partial<Preferences>): void {
    // At once, so that a second step of the zoom starts from the first.
    receive({ ...current.value, ...change })
    void bridge.setPreferences(change)
  }

  return { current, receive, prefer }
})
