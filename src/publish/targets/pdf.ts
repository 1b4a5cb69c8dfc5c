import { reporting } from '@/core/work'
import { typeset } from '@/print/book'
import { printOptionsSchema, type PrintOptions } from '@/print/options'
import { pdfOf } from '@/print/pdf'
import { stopsExport } from '../findings'
import { refusal, type Target } from '../target'
import { remembered } from './layouts'

export const bookOf = remembered(typeset)

export const pdf: Target<PrintOptions> = {
  use: 'pages',
  options: printOptionsSchema,
  *make(edition, options, context) {
    const book = yield* bookOf(edition, options, context)
    const { findings, pageCount } = book
    if (stopsExport(findings)) return refusal(findings)
    const content = yield* reporting(pdfOf(book), pageCount, context.report)
    return { files: [{ name: 'book.pdf', content }], findings, count: pageCount }
  },
}
