import { basename, extname } from 'node:path'
import type { Command } from 'commander'
import { InputError, message } from '@/core/messages'
import { kindNamed } from '@/documents/kind-lookup'
import { formatsOf } from '@/documents/puzzle-files'
import { readDocument, recordsOf, type Document } from '@/documents/read'
import type { PuzzleRecord } from '@/documents/records'
import { textIn } from '@/documents/parsing/text'
import { kinds } from '@/kinds'
import { naming } from '@/node/files'
import { cliOf } from '../kind-clis'
import type { Imported } from '../kit/contract'
import { oneOf } from '../kit/flags'
import type { ProcessShell } from '../shell'

const FORMATS = ['json', ...formatsOf(kinds).map(({ format }) => format.id)]

type Converted = Imported & { readonly id: string | number }

export function addConvert(program: Command, shell: ProcessShell): void {
  const { t } = shell
  program
    .command('convert')
    .description(t('convert-about'))
    .argument('<FILE>', t('convert-file'))
    .option('--to <FORMAT>', t('convert-to', { formats: FORMATS.join(', ') }), oneOf('--to', FORMATS))
    .option('-o, --output <FILE>', t('convert-output'))
    .action(async (file: string, { to, output = '-' }: { to?: string; output?: string }) => {
      const target = to ?? FORMATS.find((format) => output.toLowerCase().endsWith(`.${format}`)) ?? 'json'
      const text = await shell.readPuzzles(file)
      await shell.checkOutputs(output)
      const { notes = [], ...record } = await naming(file, () => read(file, text))
      const content =
        target === 'json'
          ? `${JSON.stringify(record, undefined, 2)}\n`
          : await naming(file, () => written(shell, file, record, target))
      if (output !== '-') await shell.writeFile(output, content)
      else print(shell, content, target)
      for (const detail of notes) shell.note(t('place', { place: file, detail }))
      if (record.unread?.length) shell.setStatus(1)
    })
}

async function written(
  shell: ProcessShell,
  file: string,
  record: Converted,
  target: string,
): Promise<Uint8Array> {
  const kind = kindNamed(kinds, record.puzzle.kind)
  const format = kind.files?.find(({ id }) => id === target)
  if (!format)
    throw new InputError(message('convert-other-kind', { kind: message(`${kind.id}-name`), format: target }))
  const { bytes, losses } = (await format.load()).write(record)
  shell.warn(file, losses)
  return bytes
}

/** A pipe gets the very bytes. A terminal gets only text, which the shell keeps from sending it commands. */
function print(shell: ProcessShell, content: string | Uint8Array, format: string): void {
  if (typeof content !== 'string' && !process.stdout.isTTY) {
    process.stdout.write(content)
    return
  }
  const text = typeof content === 'string' ? content : textIn(content)
  if (text === undefined) throw new InputError(message('convert-binary', { format }))
  shell.print(text.trimEnd())
}

async function read(file: string, text: string): Promise<Converted> {
  const extension = extname(file).toLowerCase()
  const readers = kinds.flatMap((kind) => cliOf(kind).readers ?? [])
  const id = basename(file, extname(file))
  // A file with no telling name, such as standard input, is JSON or else plain text.
  const isJson = /^\.jsonl?$/.test(extension) || /^(?:\{|\[\s*[{\]]|$)/.test(text.trimStart())
  const [named, plain] = [extension, '.txt'].map((each) =>
    readers.find(({ extensions }) => extensions.includes(each)),
  )
  const reader = isJson ? undefined : (named ?? plain)
  if (reader) return { id, ...(await reader.read({ file, text: () => Promise.resolve(text) })) }

  const records = convertible(readDocument(kinds, text, id))
  if (records.length !== 1) throw new InputError(message('convert-not-one', { count: records.length }))
  const [record] = records
  if (record.type === 'bad') throw new InputError(record.error)
  const { title, candidate, recipe } = record
  const extras = { title, recipe }
  return { id: record.id, ...candidate, ...extras }
}

/** Other programs' puzzles often break our rules, so a draft that such files can hold is converted as it is. */
function convertible(document: Document): readonly PuzzleRecord[] {
  const records = recordsOf(kinds, document)
  if (document.type !== 'project') return records
  return document.project.puzzles.map(({ id, kind: kindId, title, draft }, index) => {
    const kind = kindNamed(kinds, kindId)
    const candidate = kind.files && kind.compile(draft).candidate
    return candidate ? { type: 'good', id, kind, candidate, title } : records[index]
  })
}
