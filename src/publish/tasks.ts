// What the studio asks of a job process. A request names all that it depends on, so a runner that has
// forgotten a proof or a layout, or has been started again, simply makes it anew.
import { z } from 'zod'
import type { Assets } from '@/core/kind/assets'
import { claimsOf } from '@/core/gates/claims'
import { task, type Task } from '@/core/kind'
import { LOCALES, type Locale } from '@/core/messages/translator'
import type { ReportProgress, Work } from '@/core/work'
import { readAnswers } from '@/documents/answers'
import { headerSchema, type BundleHeader } from '@/documents/bundle'
import { compareBundles, type Comparison } from './compare'
import { evidenceTable, type EvidenceTable } from './evidence-csv'
import { withAnswers } from '@/documents/read-bundle'
import { parseShape } from '@/documents/parsing/shape'
import { unknownKeysSchema } from '@/documents/parsing/unknown-keys'
import { kinds } from '@/kinds'
import type { Collection } from '@/player/web/collection'
import type { Book } from '@/print/book'
import type { Drawing, Size } from '@/print/drawing'
import { fontsOf } from '@/print/fonts'
import { languageOf } from '@/print/job'
import { printOptionsSchema } from '@/print/options'
import type { Picture } from '@/print/pictures'
import { svgOf } from '@/print/svg'
import { prove, type Edition, type Proof } from './edition'
import { feedOptionsSchema } from './feed/options'
import { previewFeed, type FeedPreview } from './feed/preview'
import type { Finding } from './findings'
import { Recent } from './recent'
import { readSource, type Source } from './source'
import { summaryOf, type Summary } from './summary'
import { makeExport, type Context, type Exported, type OutputFile } from './target'
import { TARGETS } from './targets'
import { bundle, bundleTextOf } from './targets/bundle'
import { collectionOf, unansweredIn } from './targets/html'
import { TARGET_NAMES } from './targets/names'
import { bookOf } from './targets/pdf'
import { laidOutPictures } from './targets/svg'

const sourceSchema = z.object({
  /** Names the attachment that holds the text of a project or a bundle. */
  source: z.string(),
  /** Stands in for the ids that the source lacks. */
  name: z.string().optional(),
  /** Names the attachment that holds its answers file. */
  answers: z.string().optional(),
})
export type SourceRequest = z.infer<typeof sourceSchema>

const requestSchema = sourceSchema.extend({
  header: headerSchema.extend({ unknownKeys: unknownKeysSchema.optional() }),
  locale: z.enum(LOCALES),
  draft: z.boolean().optional(),
  /** The target's own. */
  options: z.unknown().optional(),
})
export type PublishRequest = z.infer<typeof requestSchema>

const makeSchema = requestSchema.extend({
  target: z.enum(TARGET_NAMES),
  earlier: z.array(z.object({ name: z.string(), text: z.string().optional() })).optional(),
})

interface Preflight {
  readonly findings: readonly Finding[]
  readonly language: Locale
}

export interface Image extends Size {
  readonly svg: string
}

const ROWS_PREVIEWED = 100

export type PublishTasks = Readonly<{
  read: Task<SourceRequest, BundleHeader>
  prove: Task<SourceRequest, Summary>
  /** The studio has listed the withheld puzzles, so this leaves them out. */
  make: Task<z.infer<typeof makeSchema>, Exported>
  book: Task<PublishRequest, Preflight & Pick<Book, 'pageCount' | 'bookmarks' | 'isBound'>>
  page: Task<{ request: PublishRequest; page: number }, Image>
  pictures: Task<PublishRequest, Preflight & { pictures: Omit<Picture, 'draw'>[] }>
  picture: Task<{ request: PublishRequest; index: number }, Image>
  webPage: Task<PublishRequest, { collection: Collection; findings: Finding[] }>
  bundleFacts: Task<PublishRequest, { oneSolution: number; noGuessing: number; contentHash: string }>
  compare: Task<{ request: PublishRequest; earlier: SourceRequest }, Comparison & { version?: string }>
  evidence: Task<PublishRequest, EvidenceTable>
  feed: Task<PublishRequest, FeedPreview>
}>

interface Opened {
  readonly proof: Proof
  readonly edition: Edition
  readonly context: Context
}

export function publishTasks(): PublishTasks {
  const sources = new Recent<Source>()
  const proofs = new Recent<Proof>()

  function* sourceFor({ source, name = 'bundle', answers }: SourceRequest, assets: Assets): Work<Source> {
    const read = yield* sources.get([source, name], () => readSource(kinds, assets.attached(source), name))
    return answers === undefined ? read : withAnswers(kinds, read, readAnswers(assets.attached(answers)))
  }

  function proofFor(request: SourceRequest, assets: Assets, report?: ReportProgress): Work<Proof> {
    return proofs.get([request.source, request.name, request.answers], function* () {
      return yield* prove(kinds, yield* sourceFor(request, assets), assets, report)
    })
  }

  function* open(request: PublishRequest, assets: Assets, report?: ReportProgress): Work<Opened> {
    const { header, draft, locale } = request
    const proof = yield* proofFor(request, assets, report)
    const edition = draft ? proof.draft(header) : proof.edition(header)
    return { proof, edition, context: { assets, locale, report } }
  }

  /** A task on the edition that its request names. */
  function onEdition<T>(run: (opened: Opened, request: PublishRequest) => Work<T>): Task<PublishRequest, T> {
    return task(requestSchema, function* (request, assets, report) {
      return yield* run(yield* open(request, assets, report), request)
    })
  }

  const printOptions = ({ options = {} }: PublishRequest): z.infer<typeof printOptionsSchema> =>
    parseShape(printOptionsSchema, options)
  const imageOf = (drawing: Drawing, assets: Assets): Image => ({
    svg: svgOf(drawing, fontsOf(assets)),
    width: drawing.width,
    height: drawing.height,
  })

  return {
    read: task(sourceSchema, function* (request, assets) {
      return (yield* sourceFor(request, assets)).header
    }),
    prove: task(sourceSchema, function* (request, assets, report) {
      return summaryOf(yield* proofFor(request, assets, report))
    }),
    make: task(makeSchema, function* ({ target, earlier, ...request }, assets, report) {
      const { proof, context } = yield* open(request, assets, report)
      const order = { ...request, leaveOut: true }
      const exported = yield* makeExport(TARGETS[target], proof, order, { ...context, earlier })
      const files: OutputFile[] = []
      for (const { name, content } of exported.files) {
        files.push({ name, content })
        report?.({ done: files.length, total: exported.files.length })
        yield 0
      }
      return { ...exported, files }
    }),
    book: onEdition(function* ({ edition, context }, request) {
      const { findings, language, pageCount, bookmarks, isBound } = yield* bookOf(
        edition,
        printOptions(request),
        context,
      )
      return { findings, language, pageCount, bookmarks, isBound }
    }),
    page: task(
      z.object({ request: requestSchema, page: z.int().min(1) }),
      function* ({ request, page }, assets) {
        const { edition, context } = yield* open(request, assets)
        return imageOf((yield* bookOf(edition, printOptions(request), context)).draw(page), assets)
      },
    ),
    pictures: onEdition(function* ({ edition, context }, request) {
      const options = printOptions(request)
      const { findings, pictures } = yield* laidOutPictures(edition, options, context)
      const language = languageOf({ edition, options, locale: context.locale })
      return { findings, language, pictures: pictures.map(({ draw, ...facts }) => facts) }
    }),
    picture: task(
      z.object({ request: requestSchema, index: z.int().min(0) }),
      function* ({ request, index }, assets) {
        const { edition, context } = yield* open(request, assets)
        const { pictures } = yield* laidOutPictures(edition, printOptions(request), context)
        return imageOf(pictures[index].draw(), assets)
      },
    ),
    webPage: onEdition(function* ({ edition }) {
      return { collection: yield* collectionOf(edition), findings: unansweredIn(edition) }
    }),
    bundleFacts: onEdition(function* ({ proof }, { header, options = {} }) {
      const edition = proof.edition(header)
      const { contentHash } = yield* bundleTextOf(edition, parseShape(bundle.options, options).answers)
      const facts = { oneSolution: 0, noGuessing: 0, contentHash }
      for (const { puzzle, evidence } of edition.entries) {
        const { oneSolution, noGuessing } = claimsOf(puzzle, evidence)
        facts.oneSolution += Number(oneSolution)
        facts.noGuessing += Number(noGuessing)
        yield 0
      }
      return facts
    }),
    compare: task(
      z.object({ request: requestSchema, earlier: sourceSchema }),
      function* ({ request, earlier }, assets) {
        const { header, entries } = yield* sourceFor(earlier, assets)
        const { proof } = yield* open(request, assets)
        return { ...compareBundles(entries, proof.edition().entries), version: header.version }
      },
    ),
    evidence: onEdition(function* ({ proof }) {
      yield 0
      return evidenceTable(kinds, proof.edition().entries.slice(0, ROWS_PREVIEWED))
    }),
    feed: onEdition(({ proof }, { header, options = {} }) =>
      previewFeed(proof.edition(header), parseShape(feedOptionsSchema, options)),
    ),
  }
}
