import { basename, extname } from 'node:path'
import type { Command } from 'commander'
import type { Translate } from '@/core/translator'
import { readAnswers } from '@/documents/answers'
import { readBundle, withAnswers, type Bundle } from '@/documents/read-bundle'
import { kinds } from '@/kinds'
import type { Shell } from '../kit/contract'
import { repeatable } from '../kit/flags'
import { readWith } from '../read-file'

interface EditionFlags {
  readonly title?: string
  readonly author?: readonly string[]
  readonly edition?: string
  readonly answersFrom?: string
}

/** The flags that every target has. */
export function addEditionOptions(command: Command, t: Translate): void {
  command
    .option('--title <TEXT>', t('bundle-flag-title'))
    .option(
      '--author <NAME>',
      t('bundle-flag-author'),
      repeatable((name) => [name]),
    )
    .option('--edition <VERSION>', t('bundle-flag-edition'))
    .option('--answers-from <FILE>', t('answers-from'))
}

/** The bundle in a file, with the header and the answers that the flags give it. */
export async function readEdition(shell: Shell, file: string, command: Command): Promise<Bundle> {
  const { title, author, edition, answersFrom } = command.opts<EditionFlags>()
  const read = await readWith(shell, file, (text) => readBundle(kinds, text, basename(file, extname(file))))
  const { header } = read
  const bundle = {
    ...read,
    header: {
      title: title ?? header.title,
      authors: author ?? header.authors,
      version: edition ?? header.version,
    },
  }
  if (answersFrom === undefined) return bundle
  return readWith(shell, answersFrom, (text) => withAnswers(kinds, bundle, readAnswers(text)))
}
