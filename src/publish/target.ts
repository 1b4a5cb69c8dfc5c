import type { z } from 'zod'
import type { Assets } from '@/core/kind/assets'
import { InputError, message } from '@/core/messages'
import type { Locale } from '@/core/messages/translator'
import type { ReportProgress, Work } from '@/core/work'
import type { BundleHeader } from '@/documents/bundle'
import { parseShape } from '@/documents/parsing/shape'
import type { EarlierFile } from './earlier-files'
import type { Edition, Proof, ProvenEdition, Withheld } from './edition'
import type { Finding } from './findings'

export interface OutputFile {
  readonly name: string
  readonly content: string | Uint8Array
}

export interface Output {
  /** To be written in this order. None if the export is refused. */
  readonly files: readonly OutputFile[]
  /** The earlier files that must go, because they hold answers. */
  readonly remove?: readonly string[]
  readonly findings: readonly Finding[]
  /** How many pages, pictures, puzzles or days the files hold. */
  readonly count: number
}

export interface Context {
  readonly assets: Assets
  /** For the words that neither the options nor the puzzles give a language. */
  readonly locale: Locale
  /** What is in the folder that the files will go to. */
  readonly earlier?: readonly EarlierFile[]
  readonly report?: ReportProgress
}

interface Maker<E, Options> {
  readonly options: z.ZodType<Options>
  /** Whether these options only take something down, which a faulty puzzle must not hold up. */
  onlyWithdraws?(options: Options): boolean
  make(edition: E, options: Options, context: Context): Work<Output>
}

/** Only a target that shows pages can mark a draft. */
export type Target<Options = unknown> =
  | ({ readonly use: 'pages' } & Maker<Edition, Options>)
  | ({ readonly use: 'records' } & Maker<ProvenEdition, Options>)

export interface ExportOrder {
  /** In place of the source's own. */
  readonly header?: BundleHeader
  /** The target's own. Its schema fills in the defaults. */
  readonly options?: unknown
  /** A marked proof copy, which takes puzzles that fail a gate and claims nothing. */
  readonly draft?: boolean
  /** Goes on without the withheld puzzles, where one would otherwise stop the export. */
  readonly leaveOut?: boolean
}

export interface Exported extends Output {
  readonly withheld: readonly Withheld[]
}

export function refusal(findings: readonly Finding[]): Output {
  return { files: [], findings, count: 0 }
}

/** Every export, from the command line, the studio or the library, is a call of this. */
export function* makeExport(
  target: Target,
  proof: Proof,
  order: ExportOrder,
  context: Context,
): Work<Exported> {
  if (order.draft && target.use !== 'pages') throw new InputError(message('publish-no-draft'))
  const options = parseShape(target.options, order.options ?? {})
  const withheld = proof.withheld[order.draft ? 'draft' : target.use]
  const proven = proof.edition(order.header)
  const edition = order.draft ? proof.draft(order.header) : proven
  const { length } = target.use === 'pages' ? edition.puzzles : proven.entries
  const isRefused = length === 0 || (withheld.length > 0 && !order.leaveOut)
  if (isRefused && !target.onlyWithdraws?.(options)) {
    const reason = message('publish-refused', { count: withheld.length })
    return { ...refusal([{ severity: 'error', message: reason }]), withheld }
  }
  const output =
    target.use === 'pages'
      ? yield* target.make(edition, options, context)
      : yield* target.make(proven, options, context)
  return { ...output, withheld }
}
