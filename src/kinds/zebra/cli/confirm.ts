// Confirms sentences in the file that holds them. A bundle gets new evidence; any other keeps the rest of its text.
import { basename } from 'node:path'
import type { Command } from 'commander'
import { applyEdits, modify } from 'jsonc-parser'
import type { Shell } from '@/cli/kit/contract'
import { wholeNumber } from '@/cli/kit/flags'
import { InputError, message } from '@/core/messages'
import { isError, type JsonPath } from '@/core/messages/problem'
import { BUNDLE_FORMAT } from '@/documents/bundle'
import { isObject, parseJson } from '@/documents/parsing/json'
import { locatedProblem, parseShape } from '@/documents/parsing/shape'
import { naming } from '@/node/files'
import { describeFault, sentenceFaults } from '../prose/sentence-check'
import { confirmationOf, confirmed } from '../rules/confirmation'
import { draftSchema } from '../rules/draft'
import type { Riddle } from '../rules/model'
import { readSource } from '../notation'
import { replaceClues } from '../notation/edits'
import { riddleSchema } from '../rules/schema'
import { MAX_CLUES, validateRiddle } from '../rules/validate'
import { sentencesOf } from '../wording'

type Edit = readonly [path: JsonPath, value: string]

interface Stored {
  readonly id: string
  readonly riddle: Riddle
  /** Its index in a bundle, or `sealed` in any other file with evidence. */
  readonly published?: number | 'sealed'
  readonly hasSentence: (index: number) => boolean
  readonly editsFor: (indexes: readonly number[]) => Edit[]
}

export function addConfirmCommand(program: Command, shell: Shell): void {
  const { t } = shell
  const clueNumber = wholeNumber('--clue', 1, MAX_CLUES)
  program
    .command('confirm')
    .description(t('zebra-confirm-about'))
    .argument('<FILE>', t('zebra-confirm-file'))
    .option('--clue <N,…>', t('zebra-confirm-clue'), (numbers, earlier: number[] | undefined) => [
      ...(earlier ?? []),
      ...numbers.split(',').map((number) => clueNumber(number) - 1),
    ])
    .option('--id <ID>', t('zebra-confirm-id'))
    .action(async (file: string, { clue: indexes, id }: { clue?: number[]; id?: string }) => {
      const text = await shell.readText(file)
      const pieces = piecesOf(text)
      await naming(file, async () => {
        const found = pieces
          .flatMap((piece, at) => {
            const name = pieces.length > 1 ? `${basename(file)}:${at + 1}` : basename(file)
            return /^\s*(?:```.*\s*)?$/.test(piece)
              ? []
              : riddlesIn(parseJson(piece, at + 1), name).map((one) => ({ ...one, at }))
          })
          .filter((one) => id === undefined || one.id === id)
        if (found.length === 0) throw new InputError(message('zebra-confirm-none'))
        if (!indexes) {
          list(shell, found)
          return
        }
        if (found.length > 1) throw new InputError(message('zebra-confirm-which', { id: found[0].id }))

        const [{ riddle, hasSentence, editsFor, published, at }] = found
        const bad = indexes.find((index) => !hasSentence(index))
        if (bad !== undefined)
          throw new InputError(message('zebra-confirm-no-sentence', { number: String(bad + 1) }))
        if (published === 'sealed') throw new InputError(message('zebra-confirm-published'))
        if (published === undefined) {
          for (const [path, value] of editsFor(indexes))
            pieces[at] = applyEdits(pieces[at], modify(pieces[at], [...path], value, {}))
          await shell.writeFile(file, pieces.join(''), { standsInFor: file, isProject: true })
        } else await shell.amendBundle(file, text, published, withConfirmed(riddle, indexes))
        for (const index of indexes) {
          const clue = riddle.clues[index]
          const [logic] = sentencesOf({ ...riddle, clues: [clue] })
          shell.note(t('zebra-confirm-done', { number: String(index + 1), text: clue.text ?? '', logic }))
        }
      })
    })
}

function withConfirmed(riddle: Riddle, indexes: readonly number[]): Riddle {
  const clues = riddle.clues.map((clue, index) => (indexes.includes(index) ? confirmed(clue, riddle) : clue))
  return { ...riddle, clues }
}

function list(shell: Shell, found: readonly Stored[]): void {
  const lines = found.flatMap(({ id, riddle }) =>
    sentenceFaults(riddle).map((fault) => shell.t('place', { place: id, detail: describeFault(fault) })),
  )
  if (lines.length > 0) shell.setStatus(1)
  shell.print(lines.length > 0 ? lines.join('\n') : shell.t('zebra-confirm-nothing'))
  if (lines.length > 0) shell.note(shell.t('zebra-confirm-how'))
}

/** The whole text, or each line of JSON Lines. */
function piecesOf(text: string): string[] {
  return /^\{.*\}[^\S\n]*\n\s*\{/m.test(text) ? text.split(/(?<=\n)/) : [text]
}

function riddlesIn(value: unknown, name: string, path: JsonPath = []): Stored[] {
  if (Array.isArray(value))
    return value.flatMap((one, at) => riddlesIn(one, `${name}#${at + 1}`, [...path, at]))
  if (!isObject(value)) return []
  if (value.format === BUNDLE_FORMAT && Array.isArray(value.puzzles) && path.length === 0) {
    return value.puzzles.flatMap((entry, at) =>
      riddlesIn(entry, `${name}#${at + 1}`, ['puzzles', at]).map((one) => ({ ...one, published: at })),
    )
  }
  const id = typeof value.id === 'string' || typeof value.id === 'number' ? String(value.id) : name
  const seal = 'evidence' in value || 'contentHash' in value ? ({ published: 'sealed' } as const) : {}
  const key = ['puzzles', 'puzzle'].find((one) => one in value)
  if (key) return riddlesIn(value[key], id, [...path, key]).map((one) => ({ ...one, ...seal }))
  if (value.kind !== 'zebra') return []
  return 'draft' in value ? inDraft(value.draft, id, [...path, 'draft']) : [inJson(value, id, path)]
}

function inDraft(value: unknown, id: string, path: JsonPath): Stored[] {
  const { text, ownTheme } = parseShape(draftSchema, value, path)
  const { riddle, clues } = readSource(text, ownTheme)
  if (!riddle) return []
  const editsFor = (indexes: readonly number[]): Edit[] => {
    const changed = new Map(indexes.map((index) => [index, confirmed(riddle.clues[index], riddle)]))
    return [[[...path, 'text'], replaceClues(text, changed)]]
  }
  return [{ id, riddle, hasSentence: (index) => clues.at(index)?.ownWording === true, editsFor }]
}

function inJson(value: unknown, id: string, path: JsonPath): Stored {
  const riddle = parseShape(riddleSchema, value, path)
  const error = validateRiddle(riddle).find(isError)
  if (error) throw new InputError(message('place', { place: id, detail: locatedProblem(error) }))
  return {
    id,
    riddle,
    hasSentence: (index) => riddle.clues.at(index)?.text !== undefined,
    editsFor: (indexes) =>
      indexes.map((index) => [
        [...path, 'clues', index, 'confirmed'],
        confirmationOf(riddle.clues[index], riddle),
      ]),
  }
}
