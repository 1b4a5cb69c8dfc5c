import { resolve } from 'node:path'
import { InputError, message } from '@/core/message'
import { withoutAnswer, writeAnswers } from '@/documents/answers'
import type { BundleFlags } from './data-options'
import { proveAll } from './prove'
import type { ExportJob } from './target'

export async function run(job: ExportJob): Promise<void> {
  const { shell, file, output } = job
  const { answers, answersTo } = job.command.opts<BundleFlags>()
  const same = (a: string, b: string): boolean => resolve(a) === resolve(b)
  if (answersTo !== undefined && (same(answersTo, output) || same(answersTo, file))) {
    throw new InputError(message('answers-same-file', { file: answersTo }))
  }
  if (!answers && answersTo === undefined && output !== '-' && same(file, output)) {
    throw new InputError(message('answers-would-be-lost', { file }))
  }
  const entries = await proveAll(job)
  if (!entries) return

  const { header } = job.bundle
  // The answers go first: if they cannot be written, a bundle that has them is not replaced.
  if (answersTo !== undefined) await job.shell.writeFile(answersTo, writeAnswers(entries, header))
  await shell.writeBundle(
    answers && answersTo === undefined ? entries : entries.map(withoutAnswer),
    output,
    header,
    { standsInFor: file },
  )
  shell.note(shell.t('bundle-written', { count: entries.length, file: output }))
}
