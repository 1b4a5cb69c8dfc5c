import { evidenceCsv } from '@/documents/evidence-csv'
import { kinds } from '@/kinds'
import { proveAll } from './prove'
import type { ExportJob } from './target'

export async function run(job: ExportJob): Promise<void> {
  const { shell, output, command } = job
  const entries = await proveAll(job)
  if (!entries) return
  const text = evidenceCsv(
    kinds,
    entries,
    command.opts<{ semicolons?: boolean }>().semicolons ? 'semicolon' : 'comma',
  )
  if (output === '-') process.stdout.write(text)
  else await job.shell.writeFile(output, text)
  shell.note(shell.t('bundle-written', { count: entries.length, file: output }))
}
