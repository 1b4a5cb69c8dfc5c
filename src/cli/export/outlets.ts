// What the command line adds to each target: its flags, and where its files go.
import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import type { Option } from 'commander'
import { InputError, message, type Message } from '@/core/messages'
import type { Locale, Translate } from '@/core/messages/translator'
import type { Source } from '@/publish/source'
import type { TargetName } from '@/publish/targets/names'
import { htmlFlags, pdfFlags, svgFlags } from './page-flags'
import { bundleFlags, csvFlags, feedFlags, feedOptionsFrom, type FeedFlags } from './record-flags'

export interface ExportFlags extends FeedFlags {
  readonly to: TargetName
  readonly output: string
  readonly title?: string
  readonly author?: readonly string[]
  readonly edition?: string
  readonly answersFrom?: string
  readonly answersTo?: string
  readonly draft?: boolean
  readonly semicolons?: boolean
  readonly locale?: Locale
}

type Destination =
  | { readonly folder: string }
  /** A path for each file in turn. `holdsSource` if the last may take the place of the input. */
  | { readonly paths: readonly string[]; readonly holdsSource?: boolean }

interface Outlet {
  /** Targets may share a flag. */
  flags(t: Translate): Option[]
  plan(flags: ExportFlags, source: Source): Destination & { readonly options: object }
  /** Says what was written. */
  done?(args: { count: number; file: string; folder: string }): Message
}

const wrote =
  (key: string): Outlet['done'] =>
  (args) =>
    message(key, args)

export const OUTLETS: Readonly<Record<TargetName, Outlet>> = {
  pdf: {
    flags: pdfFlags,
    plan: (flags) => ({ options: { ...flags, language: flags.locale }, paths: [flags.output] }),
    done: wrote('print-wrote-pdf'),
  },
  svg: {
    flags: svgFlags,
    // A lone puzzle may be given a file's name instead of a folder, or standard output.
    plan({ output, ...flags }, { entries }) {
      const options = { ...flags, language: flags.locale }
      const isLone = entries.length === 1
      if (output === '-' && !isLone) throw new InputError(message('print-cli-needs-folder'))
      if (output === '-') return { options: { ...options, answers: false }, paths: [output] }
      return isLone && /\.svg$/i.test(output)
        ? { options: { ...options, file: basename(output) }, folder: dirname(output) }
        : { options, folder: output }
    },
    done: wrote('print-wrote-pictures'),
  },
  bundle: {
    flags: bundleFlags,
    plan({ output, answers, answersTo }, { entries }) {
      const lacksRecipes = entries.some(({ recipe, recipeWithheld }) => recipeWithheld && !recipe)
      if (answersTo !== undefined && lacksRecipes && existsSync(answersTo))
        throw new InputError(message('publish-answers-elsewhere', { file: answersTo }))
      if (answersTo !== undefined)
        return { options: { answers: 'apart' }, paths: [answersTo, output], holdsSource: true }
      const losesAnswers =
        !answers && entries.some(({ solution, recipe }) => (solution ?? recipe) !== undefined)
      return {
        options: { answers: answers ? 'inside' : 'nowhere' },
        paths: [output],
        holdsSource: !losesAnswers,
      }
    },
    done: wrote('bundle-written'),
  },
  csv: {
    flags: csvFlags,
    plan: ({ output, semicolons }) => ({
      options: { separator: semicolons ? 'semicolon' : 'comma' },
      paths: [output],
    }),
    done: wrote('bundle-written'),
  },
  feed: { flags: feedFlags, plan: (flags) => ({ options: feedOptionsFrom(flags), folder: flags.output }) },
  html: {
    flags: htmlFlags,
    plan: ({ output, locale }) => ({ options: { locale }, paths: [output] }),
    done: wrote('page-saved'),
  },
}
