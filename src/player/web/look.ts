import { usePreferredDark } from '@vueuse/core'
import { computed, watchEffect, type WritableComputedRef } from 'vue'
import { localeFor, type Locale } from '@/core/messages/translator'
import { prefer, preferences, type Look } from '../game/preferences'

/** The page's language and theme: the player's own choice, or else the publisher's, or else the browser's. */
export function useLook(published: Locale | undefined): WritableComputedRef<Look> {
  const systemIsDark = usePreferredDark()

  const look = computed({
    get: (): Look => ({
      locale: preferences.value.locale ?? published ?? localeFor(navigator.language),
      theme: preferences.value.theme ?? 'system',
    }),
    set: ({ locale, theme }) => prefer(locale === look.value.locale ? { theme } : { locale }),
  })
  watchEffect(() => {
    const { locale, theme } = look.value
    const automatic = systemIsDark.value ? 'dark' : 'light'
    document.documentElement.lang = locale
    document.documentElement.dataset.theme = theme === 'system' ? automatic : theme
  })
  return look
}
