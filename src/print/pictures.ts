// A puzzle or its answer alone, on a sheet that is just large enough: for SVG and PNG.
import type { Assets } from '@/core/kind/assets'
import { message } from '@/core/messages'
import type { Work } from '@/core/work'
import { worstFirst, type Finding } from '@/publish/findings'
import { answerWithin } from './answer'
import { space, stack, type Block, type Drawing, type Size } from './drawing'
import type { Fonts } from './fonts'
import { jobFor, platesOf, type PrintOrder } from './job'
import { missingAnswers, missingGlyphs, placeOf } from './preflight'
import { Prose } from './prose'
import { scaleOf, textArea } from './style'

const MARGIN = 24
/** The rooms that are tried, as multiples of a page's text area. */
const GROWTH = [1, 1.5, 2, 3, 5, 8].flatMap((across) => [1, 1.5, 3].map((down) => [across, across * down]))
const LONGEST_ID = 60

export interface Picture {
  /** Safe as a file's name, and unlike that of any other picture. It has no extension. */
  readonly name: string
  readonly title: string
  readonly number: number
  readonly isAnswer: boolean
  readonly draw: () => Drawing
}

export interface Pictures {
  readonly fonts: Fonts
  readonly pictures: readonly Picture[]
  readonly findings: readonly Finding[]
}

/** The puzzles keep the bundle's order. It yields 1 for each. */
export function* picturesOf(order: PrintOrder, assets: Assets): Work<Pictures> {
  const job = yield* jobFor(
    { ...order, options: { ...order.options, sections: false, worksheet: false } },
    assets,
  )
  const scale = scaleOf(job.options)
  const digits = Math.max(3, String(order.edition.puzzles.length).length)
  const plates = yield* platesOf(order.edition.puzzles, job)
  const pictures: Picture[] = []
  const findings: Finding[] = []
  for (const plate of plates) {
    yield* plate.measure()
    const { number, answer, title } = plate
    const id = plate.entry.id.replace(/[^A-Za-z0-9_-]+/g, '-').slice(0, LONGEST_ID)
    const name = `${String(number).padStart(digits, '0')}-${id}`
    const add = (isAnswer: boolean, fit: (room: Size) => Block | undefined): void => {
      const block = grown(textArea(job.options), fit)
      if (block)
        pictures.push({
          name: isAnswer ? `${name}-answer` : name,
          title,
          number,
          isAnswer,
          draw: () => framed(block),
        })
      else {
        const args = { place: placeOf(plate), remedy: message('print-remedy-none') }
        findings.push({ severity: 'error', message: message('print-overflow', args) })
      }
    }
    add(false, (room) => plate.within(room, scale, false))
    if (answer) {
      const caption = new Prose(
        plate.setter,
        plate.marked(job.t('print-answer-to', { number: String(number) })),
        'display',
      )
      add(true, (room) => {
        const block = answerWithin(plate, answer, { width: room.width * 0.6, height: room.height })
        return (
          block && stack([caption.block(block.width, { size: scale.small * 1.5 }), space(scale.small), block])
        )
      })
    }
    findings.push(...missingGlyphs(plate.setter, job.options.substitute, placeOf(plate)))

    yield 1
  }
  return { fonts: job.fonts, pictures, findings: worstFirst([...findings, ...missingAnswers(plates)]) }
}

function grown({ width, height }: Size, fit: (room: Size) => Block | undefined): Block | undefined {
  for (const [across, down] of GROWTH) {
    const block = fit({ width: width * across, height: height * down })
    if (block) return block
  }
  return undefined
}

function framed({ width, height, draw }: Block): Drawing {
  return {
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
    marks: draw(MARGIN, MARGIN),
  }
}
