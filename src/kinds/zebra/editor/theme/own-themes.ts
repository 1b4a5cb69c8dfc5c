import { computed, type ComputedRef } from 'vue'
import { hashValue } from '@/core/hash'
import { t } from '@/studio/widgets/i18n'
import { withText } from '../../prose/form-edit'
import { setTheme } from '../../notation/edits'
import { OWN_THEME, THEME_IDS } from '../../themes'
import type { OwnTheme } from '../../themes/schema'
import type { RiddleBench } from '../riddle-bench'

export interface ThemeChoice {
  readonly value: string
  readonly label: string
  readonly theme: string
  readonly ownTheme?: OwnTheme
}

const hashes = new WeakMap<OwnTheme, string>()

/** The `value` of a theme among the choices. */
export function choiceValue(theme: string, ownTheme: OwnTheme | undefined): string {
  if (theme !== OWN_THEME || !ownTheme) return theme
  const hash = hashes.get(ownTheme) ?? hashValue(ownTheme)
  hashes.set(ownTheme, hash)
  return hash
}

export function builtInChoices(): ThemeChoice[] {
  return THEME_IDS.map((theme) => ({ value: theme, theme, label: t(`zebra-theme-${theme}`) }))
}

/** The built-in themes, then each different own theme in the project. Namesakes are numbered. */
export function useThemeChoices({ projectDrafts, params }: RiddleBench): ComputedRef<ThemeChoice[]> {
  // The drafts change at each key, and their themes seldom.
  const all = computed((before?: OwnTheme[]) => {
    const now = [...projectDrafts.value, params.value].flatMap(({ ownTheme }) => ownTheme ?? [])
    return before?.length === now.length && now.every((theme, at) => theme === before[at]) ? before : now
  })
  return computed(() => {
    const distinct = [...new Map(all.value.map((theme) => [choiceValue(OWN_THEME, theme), theme]))]
    const own = distinct.map(([value, ownTheme], index): ThemeChoice => {
      const { name } = ownTheme
      const version = distinct.slice(0, index + 1).filter(([, other]) => other.name === name).length
      return { value, theme: OWN_THEME, ownTheme, label: t('zebra-own-choice', { name, version }) }
    })
    return [...builtInChoices(), ...own]
  })
}

/** Words the riddle with this theme, of which it keeps a copy of its own. */
export function adoptTheme(bench: RiddleBench, ownTheme: OwnTheme): void {
  const draft = bench.draft.value
  bench.edit(withText(draft, setTheme(draft.text, OWN_THEME), ownTheme))
}
