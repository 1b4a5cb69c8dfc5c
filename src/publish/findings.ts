import type { Message } from '@/core/messages'

/** An error stops the export. A warning is something lost, and a note something that was adjusted. */
export interface Finding {
  readonly severity: 'error' | 'warning' | 'note'
  readonly message: Message
  /** Where to look. */
  readonly page?: number
}

export function stopsExport(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error')
}

export function lacksGlyphs(findings: readonly Finding[]): boolean {
  return findings.some(({ message: { key } }) => key === 'print-glyph-missing')
}

export function worstFirst(findings: readonly Finding[]): Finding[] {
  return (['error', 'warning', 'note'] as const).flatMap((wanted) =>
    findings.filter(({ severity }) => severity === wanted),
  )
}
