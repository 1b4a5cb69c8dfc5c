import type { Locale } from '@/core/messages/translator'
import type { OwnTheme, ThemeWords } from '../../themes/schema'

/** What the theme editor gives each of its forms. */
export interface ThemeEditing {
  /** The language being edited, and its words. */
  readonly locale: Locale
  readonly words: ThemeWords
  /** A refused change leaves the theme as it was, and its reason is shown. */
  readonly change: (edit: (theme: OwnTheme) => OwnTheme, gesture?: string) => void
  readonly reword: (edit: (words: ThemeWords) => ThemeWords, gesture?: string) => void
  /** Brings a topic's sentences into view. */
  readonly show: (topic: string) => void
}
