import { basename, dirname } from 'node:path'
import { InputError, message } from '@/core/message'
import { sheetsOf, type Sheet } from '@/print/sheets'
import { svgOf } from '@/print/svg'
import { assets, orderOf, passes, tracked } from './printing'
import type { ExportJob } from './target'

/** Writes a folder of pictures. A lone puzzle may be given a file's name instead, or standard output. */
export async function run(job: ExportJob): Promise<void> {
  const { bundle, output, shell } = job
  const isLone = bundle.entries.length === 1
  if (output === '-' && !isLone) throw new InputError(message('print-cli-needs-folder'))
  const { sheets, fonts, findings } = tracked(shell, bundle.entries.length, sheetsOf(orderOf(job), assets))
  if (!passes(job, findings)) return
  if (output === '-') {
    process.stdout.write(svgOf(sheets[0].draw(), fonts))
    return
  }

  const isFile = isLone && /\.svg$/i.test(output)
  const folder = isFile ? dirname(output) : output
  const nameOf = ({ name, isAnswer }: Sheet): string =>
    isFile ? basename(output).replace(/(?=\.svg$)/i, isAnswer ? '-answer' : '') : `${name}.svg`
  const files = sheets.map((sheet) => ({ name: nameOf(sheet), content: svgOf(sheet.draw(), fonts) }))
  await shell.writeFolder(folder, files)
  shell.note(shell.t('print-wrote-pictures', { count: sheets.length, folder }))
}
