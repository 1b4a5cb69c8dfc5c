import { kindNamed } from '@/documents/kind-lookup'
import type { BatchRow } from '@/batch/protocol'
import { kinds } from '@/kinds'
import { interfaceLocale, t } from '@/studio/widgets/i18n'
import type { Labeller } from './table'

// Thousands of rows share a few labels.
const known = new Map<string, ReturnType<Labeller>>()

export function labelsOf({ kind, theme, locale }: BatchRow): ReturnType<Labeller> {
  const key = `${interfaceLocale()} ${kind} ${theme ?? ''} ${locale ?? ''}`
  const labeller = known.get(key) ?? {
    kind: t(`${kind}-name`),
    theme: [theme && themeName(kind, theme), locale && t(`plan-locale-${locale}`)].filter(Boolean).join('\n'),
  }
  known.set(key, labeller)
  return labeller
}

export function themeName(kind: string, theme: string): string {
  return kindNamed(kinds, kind).quota.themes?.includes(theme) ? t(`${kind}-theme-${theme}`) : theme
}

export function figureText(value: number | undefined): string {
  return value === undefined ? '' : t('batch-figure', { value })
}

export function signalName(kind: string, signal: string): string {
  return nameOr(`${kind}-signal-${signal}`, signal)
}

export function stageName(stage: string): string {
  return nameOr(`stage-${stage}`, stage)
}

/** A file from elsewhere may name a signal or a stage that no catalogue knows. */
function nameOr(key: string, raw: string): string {
  try {
    return t(key)
  } catch {
    return raw
  }
}
