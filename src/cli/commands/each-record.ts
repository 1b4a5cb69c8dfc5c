import { basename } from 'node:path'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import { readRecords } from '@/documents/read'
import type { GoodRecord, PuzzleRecord, RecordId } from '@/documents/records'
import { kinds } from '@/kinds'
import type { ProcessShell } from '../shell'

/** Answers each puzzle of the files in order. A bad file or record is reported in its place, and the rest go on. */
export async function eachRecord(
  shell: ProcessShell,
  files: readonly string[],
  json: boolean,
  answer: (record: GoodRecord) => void,
): Promise<void> {
  function refuse(id: RecordId, reason: Message): void {
    shell.setStatus(2)
    if (json) shell.print(JSON.stringify({ id, error: shell.t(reason) }))
    shell.note(shell.t('cli-error', { detail: reason }))
  }

  for (const file of files) {
    let records: readonly PuzzleRecord[] = []
    try {
      records = recordsOf(file, await shell.readPuzzles(file))
    } catch (error) {
      refuse(basename(file), reasonOf(error))
    }
    for (const record of shell.tracking(records)) {
      try {
        if (record.type === 'bad') throw new InputError(record.error)
        answer(record)
      } catch (error) {
        refuse(record.id, inFile(file, error))
      }
    }
  }
}

function recordsOf(file: string, text: string): readonly PuzzleRecord[] {
  try {
    const records = readRecords(kinds, text, basename(file))
    if (records.length === 0) throw new InputError(message('document-no-puzzles'))
    return records
  } catch (error) {
    throw new InputError(inFile(file, error))
  }
}

function inFile(file: string, error: unknown): Message {
  return message('place', { place: file, detail: reasonOf(error) })
}
