import { basename, extname } from 'node:path'
import type { Command } from 'commander'
import { InputError, message, reasonOf } from '@/core/message'
import { readRecords } from '@/documents/read'
import { kinds } from '@/kinds'
import { cliOf } from '../kind-clis'
import type { Imported } from '../kit/contract'
import { oneOf } from '../kit/flags'
import type { ProcessShell } from '../shell'

const FORMATS = ['json']

export function addConvert(program: Command, shell: ProcessShell): void {
  const { t } = shell
  program
    .command('convert')
    .description(t('convert-about'))
    .argument('<FILE>', t('convert-file'))
    .option('--to <FORMAT>', t('convert-to', { formats: FORMATS.join(', ') }), oneOf('--to', FORMATS))
    .option('-o, --output <FILE>', t('convert-output'))
    .action(async (file: string, { output }: { output?: string }) => {
      const { notes = [], ...record } = await read(shell, file).catch((error: unknown) => {
        throw new InputError(message('place', { place: file, detail: reasonOf(error) }))
      })
      const text = JSON.stringify(record, undefined, 2)
      if (output === undefined || output === '-') shell.print(text)
      else await (await import('@/node/write')).writeTextFile(output, `${text}\n`)
      for (const detail of notes) shell.note(t('place', { place: file, detail }))
      if (record.unread?.length) shell.setStatus(1)
    })
}

async function read(shell: ProcessShell, file: string): Promise<Imported & { readonly id: string | number }> {
  const extension = extname(file).toLowerCase()
  const readers = kinds.flatMap((kind) => cliOf(kind).readers ?? [])
  const reader = readers.find(({ extensions }) => extensions.includes(extension))
  const id = basename(file, extname(file))
  let text: Promise<string> | undefined
  // Standard input can be read only once.
  const input = { file, text: () => (text ??= shell.readText(file)) }
  const isJson = async (): Promise<boolean> => /^\s*(?:\{|\[\s*[{\]]|$)/.test(await input.text())
  // A file with no telling name, such as standard input, is JSON or else plain text.
  const plain = readers.find(({ extensions }) => extensions.includes('.txt'))
  const chosen =
    reader && reader !== plain ? reader : /^\.jsonl?$/.test(extension) || (await isJson()) ? undefined : plain
  if (chosen) return { id, ...(await chosen.read(input)) }

  const records = readRecords(kinds, await input.text(), id)
  if (records.length !== 1) throw new InputError(message('convert-not-one', { count: records.length }))
  const [record] = records
  if (record.type === 'bad') throw new InputError(record.error)
  const { title, candidate, recipe } = record
  const extras = { title, recipe }
  return { id: record.id, ...candidate, ...extras }
}
