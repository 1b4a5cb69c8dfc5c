import type { Work } from '@/core/work'
import { AssetStore } from '@/host/assets'
import { environmentLocale } from '@/node/locale'
import { readResource } from '@/node/resources'
import type { PrintOrder } from '@/print/job'
import { printOptionsSchema } from '@/print/options'
import { lacksGlyphs, stopsExport, type Finding } from '@/print/preflight'
import type { ProcessShell } from '../shell'
import type { ExportJob } from './target'

export const assets = new AssetStore(readResource)

export function orderOf({ bundle, command }: ExportJob): PrintOrder {
  const flags = command.opts<{ locale?: string }>()
  const options = printOptionsSchema.parse({ ...flags, language: flags.locale })
  return { header: bundle.header, entries: bundle.entries, options, locale: environmentLocale() }
}

/** Runs work that yields 1 for each of so many steps, with a progress bar. */
export function tracked<T>(shell: ProcessShell, steps: number, work: Work<T>): T {
  const bar = shell.tracking(Array.from({ length: steps }))
  bar.next()
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
    if (next.value > 0) bar.next()
  }
}

/** Tells what the preflight found, and whether the export may go on. */
export function passes({ shell, file }: ExportJob, findings: readonly Finding[]): boolean {
  for (const { message } of findings) shell.note(shell.t('place', { place: file, detail: message }))
  if (!stopsExport(findings)) return true
  if (lacksGlyphs(findings)) shell.note(shell.t('print-cli-substitute'))
  shell.note(shell.t('print-cli-stopped'))
  shell.setStatus(1)
  return false
}
