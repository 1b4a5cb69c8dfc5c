import { z } from 'zod'
import { printOptionsSchema } from '@/print/options'
import { picturesOf, type Picture } from '@/print/pictures'
import { isOurSvg, svgOf } from '@/print/svg'
import type { EarlierFile } from '../earlier-files'
import { stopsExport } from '../findings'
import { refusal, type Target } from '../target'
import { remembered } from './layouts'

const optionsSchema = printOptionsSchema.extend({
  /** The first and the last puzzle to draw, from 1. */
  first: z.int().min(1).optional(),
  last: z.int().min(1).optional(),
  /** The file name of a lone puzzle's picture. */
  file: z.string().optional(),
})
type Options = z.infer<typeof optionsSchema>

const ANSWER_ENDING = /-answer(\.(?:svg|png))$/i

export const laidOutPictures = remembered(picturesOf)

export const svg: Target<Options> = {
  use: 'pages',
  options: optionsSchema,
  *make(edition, { first = 1, last = Infinity, file, ...options }, context) {
    const { pictures, fonts, findings } = yield* laidOutPictures(edition, options, context)
    if (stopsExport(findings)) return refusal(findings)
    const nameOf = ({ name, isAnswer }: Picture): string =>
      file?.replace(/(?=\.svg$)/i, isAnswer ? '-answer' : '') ?? `${name}.svg`
    const files = pictures
      .filter(({ number }) => number >= first && number <= last)
      .map((picture) => ({
        name: nameOf(picture),
        // Drawn when it is written, so that thousands need not be in memory together.
        get content(): string {
          return svgOf(picture.draw(), fonts)
        },
      }))
    const written = new Set(files.map(({ name }) => stemOf(name)))
    const remove = answersAmong(context.earlier ?? [])
      .filter((name) => !written.has(stemOf(name)))
      // A lone picture shares its folder with others' work, and so clears away only its own answer.
      .filter((name) => written.has(stemOf(puzzleOf(name))) || (!options.answers && file === undefined))
    return { files, remove, findings, count: files.length }
  },
}

function stemOf(name: string): string {
  return name.replace(/\.\w+$/, '')
}

function puzzleOf(answer: string): string {
  return answer.replace(ANSWER_ENDING, '$1')
}

/** The answers that Gridwright drew. A PNG does not say who made it, so its name and its puzzle's must. */
function answersAmong(earlier: readonly EarlierFile[]): string[] {
  const names = new Set(earlier.map(({ name }) => name))
  return earlier
    .filter(({ name }) => ANSWER_ENDING.test(name))
    .filter(({ name, text }) =>
      text === undefined ? /^\d{3,}-/.test(name) && names.has(puzzleOf(name)) : isOurSvg(text),
    )
    .map(({ name }) => name)
}
