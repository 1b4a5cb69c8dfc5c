// What `import … from 'gridwright/node'` gives: what needs the package's files.

import { z } from 'zod'
import type { Assets } from '@/core/kind/assets'
import type { Locale } from '@/core/messages/translator'
import type { ReportProgress, Work } from '@/core/work'
import type { Bundle } from '@/documents/read-bundle'
import { parseShape } from '@/documents/parsing/shape'
import { AssetStore } from '@/jobs/asset-store'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import type { EarlierFile } from '@/publish/earlier-files'
import { prove, type Proof } from '@/publish/edition'
import { readSource } from '@/publish/source'
import { makeExport, type Exported, type ExportOrder } from '@/publish/target'
import { TARGETS } from '@/publish/targets'
import { TARGET_NAMES, type TargetName } from '@/publish/targets/names'

export { readEarlierFiles } from '@/node/earlier-files'
export type { Exported, Proof, TargetName }

/** The package's own word list, which generating and verifying word crosswords need. */
export const packageAssets: Assets = new AssetStore(readResource)

export interface ExportSettings extends ExportOrder {
  /** For the words that neither the options nor the puzzles give a language. By default English. */
  readonly locale?: Locale
  /** What is in the folder that the files will go to, from `readEarlierFiles`. */
  readonly earlier?: readonly EarlierFile[]
  readonly report?: ReportProgress
}

/** Runs every gate on a bundle, or on the text of any file of puzzles. */
export function* proveEdition(source: Bundle | string, report?: ReportProgress): Work<Proof> {
  const read =
    typeof source === 'string' ? yield* readSource(kinds, source.replace(/^\uFEFF/, ''), 'bundle') : source
  return yield* prove(kinds, read, packageAssets, report)
}

/** The files that `export --to` would write. None if a puzzle is withheld or a finding is an error. */
export function exportEdition(
  proof: Proof,
  target: TargetName,
  settings: ExportSettings = {},
): Work<Exported> {
  const { locale = 'en', earlier, report } = settings
  const name = parseShape(z.enum(TARGET_NAMES), target)
  return makeExport(TARGETS[name], proof, settings, { assets: packageAssets, locale, earlier, report })
}
