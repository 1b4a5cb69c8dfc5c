// What the studio asks of an engine process. A request names all that it depends on, so an engine that has
// forgotten a layout, or has been started again, simply makes it anew.
import { z } from 'zod'
import type { Assets } from '@/core/assets'
import { task, type Task } from '@/core/kind'
import { LOCALES, type Locale } from '@/core/translator'
import type { Work } from '@/core/work'
import { headerSchema } from '@/documents/bundle'
import { readEntries } from '@/documents/read-bundle'
import { kinds } from '@/kinds'
import { typeset, type Book } from './book'
import type { Drawing, Size } from './drawing'
import { fontsOf } from './fonts'
import { languageOf, type PrintOrder } from './job'
import { printOptionsSchema } from './options'
import { pdfOf } from './pdf'
import type { Finding } from './preflight'
import { sheetsOf, type Sheet, type Sheets } from './sheets'
import { svgOf } from './svg'

const requestSchema = z.object({
  /** Names the attachment that holds the bundle's text. */
  source: z.string(),
  header: headerSchema,
  options: printOptionsSchema,
  locale: z.enum(LOCALES),
})
export type PrintRequest = z.infer<typeof requestSchema>

export interface Proof {
  readonly findings: readonly Finding[]
  readonly language: Locale
}

export interface Picture extends Size {
  readonly svg: string
}

export interface Progress {
  readonly done: number
  readonly total: number
}

/** The slow tasks, whose progress can be asked for. */
const SLOW = ['book', 'sheets', 'pdf'] as const
export type SlowTask = (typeof SLOW)[number]

export type PrintTasks = Readonly<{
  book: Task<PrintRequest, Proof & Pick<Book, 'pageCount' | 'bookmarks' | 'isBound'>>
  page: Task<{ request: PrintRequest; page: number }, Picture>
  pdf: Task<PrintRequest, Uint8Array>
  sheets: Task<PrintRequest, Proof & { sheets: Omit<Sheet, 'draw'>[] }>
  sheet: Task<{ request: PrintRequest; index: number }, Picture>
  progress: Task<SlowTask, Progress>
}>

/** Keeps the last two results: the one on show, and the one that replaces it. */
function remembering<T>(
  make: (request: PrintRequest, assets: Assets) => Work<T>,
): (request: PrintRequest, assets: Assets) => Work<T> {
  let kept: { key: string; value: T }[] = []
  return function* (request, assets) {
    const key = JSON.stringify(request)
    const value = kept.find((each) => each.key === key)?.value ?? (yield* make(request, assets))
    kept = [{ key, value }, ...kept.filter((each) => each.key !== key)].slice(0, 2)
    return value
  }
}

export function printTasks(): PrintTasks {
  const progress = new Map<SlowTask, Progress>()
  let read: { source: string; entries: PrintOrder['entries'] } | undefined

  function* orderOf({ source, ...rest }: PrintRequest, assets: Assets): Work<PrintOrder> {
    if (read?.source !== source)
      read = { source, entries: yield* readEntries(kinds, assets.attached(source)) }
    return { ...rest, entries: read.entries }
  }

  function* counted<T>(name: SlowTask, total: number, work: Work<T>): Work<T> {
    for (let done = 0; ;) {
      progress.set(name, { done, total })
      const next = work.next()
      if (next.done) return next.value
      done += next.value
      yield next.value
    }
  }

  const bookFor = remembering<Book>(function* (request, assets) {
    const order = yield* orderOf(request, assets)
    return yield* counted('book', order.entries.length, typeset(order, assets))
  })
  const sheetsFor = remembering<Sheets>(function* (request, assets) {
    const order = yield* orderOf(request, assets)
    return yield* counted('sheets', order.entries.length, sheetsOf(order, assets))
  })
  const pictureOf = (drawing: Drawing, assets: Assets): Picture => ({
    svg: svgOf(drawing, fontsOf(assets)),
    width: drawing.width,
    height: drawing.height,
  })

  return {
    book: task(requestSchema, function* (request, assets) {
      const { findings, language, pageCount, bookmarks, isBound } = yield* bookFor(request, assets)
      return { findings, language, pageCount, bookmarks, isBound }
    }),
    page: task(
      z.object({ request: requestSchema, page: z.int().min(1) }),
      function* ({ request, page }, assets) {
        return pictureOf((yield* bookFor(request, assets)).draw(page), assets)
      },
    ),
    pdf: task(requestSchema, function* (request, assets) {
      const book = yield* bookFor(request, assets)
      return new Uint8Array(yield* counted('pdf', book.pageCount, pdfOf(book)))
    }),
    sheets: task(requestSchema, function* (request, assets) {
      const { findings, sheets } = yield* sheetsFor(request, assets)
      const language = languageOf(yield* orderOf(request, assets))
      return { findings, language, sheets: sheets.map(({ draw, ...facts }) => facts) }
    }),
    sheet: task(
      z.object({ request: requestSchema, index: z.int().min(0) }),
      function* ({ request, index }, assets) {
        return pictureOf((yield* sheetsFor(request, assets)).sheets[index].draw(), assets)
      },
    ),
    progress: task(z.enum(SLOW), function* (name) {
      yield 0
      return progress.get(name) ?? { done: 0, total: 1 }
    }),
  }
}
