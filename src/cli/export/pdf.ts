import { typeset } from '@/print/book'
import { pdfOf } from '@/print/pdf'
import { assets, orderOf, passes, tracked } from './printing'
import type { ExportJob } from './target'

export async function run(job: ExportJob): Promise<void> {
  const { bundle, output, shell } = job
  const book = tracked(shell, bundle.entries.length, typeset(orderOf(job), assets))
  if (!passes(job, book.findings)) return
  const bytes = tracked(shell, book.pageCount, pdfOf(book))
  await shell.writeFile(output, bytes)
  shell.note(shell.t('print-wrote-pdf', { count: book.pageCount, file: output }))
}
