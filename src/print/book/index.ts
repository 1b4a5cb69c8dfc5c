import type { Assets } from '@/core/kind/assets'
import type { Difficulty } from '@/core/kind/difficulty'
import { message, type Message } from '@/core/messages'
import type { Locale } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import type { BundleHeader } from '@/documents/bundle'
import { worstFirst, type Finding } from '@/publish/findings'
import type { Drawing } from '../drawing'
import type { Fonts } from '../fonts'
import { jobFor, languageOf, platesOf, type PrintOrder } from '../job'
import { PAPER_IDS, paperName, type PrintOptions } from '../options'
import { Plate } from '../plate'
import { aboutAll, missingAnswers, missingGlyphs, placeOf } from '../preflight'
import { isBound } from '../style'
import { Typesetter } from '../text'
import { AnswerPages, keyOf } from './answer-pages'
import { colophon, sectionPage, titlePage } from './display-pages'
import { addContents, addRules, contentsOf, type ContentsLine } from './front-matter'
import { Pages } from './pages'
import { allot, PuzzlePages, type Allotment } from './puzzle-pages'

export interface Book {
  readonly header: BundleHeader
  readonly language: Locale
  readonly fonts: Fonts
  readonly isBound: boolean
  readonly pageCount: number
  readonly bookmarks: readonly { readonly title: string; readonly page: number }[]
  /** The preflight, errors first. */
  readonly findings: readonly Finding[]
  /** Pages count from 1. */
  draw(page: number): Drawing
}

interface Section {
  readonly name: string
  readonly level?: Difficulty
  readonly plates: Plate[]
  page?: number
}

/** Lays out a whole book. It yields 1 for each puzzle that it has fitted. */
export function* typeset(order: PrintOrder, assets: Assets): Work<Book> {
  const job = yield* jobFor(order, assets)
  const { header, puzzles } = order.edition
  const pages = new Pages(job, new Typesetter(job.fonts), header.title ?? '')
  const binder = new Binder(pages, header)
  for (const plate of yield* platesOf(puzzles, job)) {
    yield* plate.measure()
    binder.take(plate)
    yield 1
  }
  yield* binder.bind()
  return {
    header,
    language: languageOf(order),
    fonts: job.fonts,
    isBound: isBound(job.options),
    pageCount: pages.list.length,
    bookmarks: pages.list.flatMap(({ bookmark: title }, index) =>
      title ? [{ title, page: index + 1 }] : [],
    ),
    findings: binder.preflight(),
    draw: (page) => pages.draw(page),
  }
}

/** Puts the parts of a book in order, and knows which page each is on. */
class Binder {
  private readonly sections: Section[] = []
  private readonly allotments = new Map<Plate, Allotment>()
  private readonly puzzlePages = new Map<Plate, number>()
  private readonly answerPages = new Map<Plate, number>()
  private readonly overflows: Finding[] = []
  private readonly chapters: { rules?: number; answers?: number } = {}

  constructor(
    private readonly pages: Pages,
    private readonly header: BundleHeader,
  ) {}

  take(plate: Plate): void {
    const { t, options } = this.pages.job
    const level = options.sections ? plate.level : undefined
    const section = this.sections.at(-1)
    if (section && section.level === level) section.plates.push(plate)
    else {
      const name = level ? t(`difficulty-${level}`) : t(section ? 'print-more-puzzles' : 'print-puzzles')
      this.sections.push({ name, level, plates: [plate] })
    }
    this.allotments.set(
      plate,
      allot(plate, () => this.answerPages.get(plate)),
    )
  }

  *bind(): Work<void> {
    const { frontMatter, worksheet } = this.pages.job.options
    if (frontMatter && !worksheet) yield* this.addFrontMatter()
    yield* this.addPuzzles()
    yield* this.addAnswers()
    // A printer binds whole leaves.
    if (frontMatter) this.pages.turnToRight()
  }

  preflight(): Finding[] {
    const { substitute, perPage } = this.pages.job.options
    const plates = this.plates()
    const given = (key: string, test: (allotment: Allotment) => boolean): Finding[] => {
      const some = [...this.allotments].filter(([, allotment]) => test(allotment)).map(([plate]) => plate)
      return aboutAll('note', key, some, this.puzzlePages.get(some[0]))
    }
    const grewTo = (quarters: number) => (allotment: Allotment) =>
      allotment.type === 'slot' && allotment.quarters === quarters && quarters * perPage > 4
    return worstFirst([
      ...this.overflows,
      ...missingGlyphs(this.pages.setter, substitute, message('print-place-book'), 1),
      ...plates.flatMap((plate) => {
        const page = this.puzzlePages.get(plate)
        return missingGlyphs(plate.setter, substitute, placeOf(plate, page), page)
      }),
      ...missingAnswers(plates),
      ...given('print-given-half', grewTo(2)),
      ...given('print-given-page', grewTo(4)),
      ...given(
        'print-given-spread',
        (allotment) => allotment.type === 'pages' && allotment.blocks.length === 2,
      ),
      ...given('print-given-pages', (allotment) => allotment.type === 'pages' && allotment.blocks.length > 2),
      ...aboutAll(
        'note',
        'print-no-evidence',
        plates.filter(({ level }) => !level),
      ),
    ])
  }

  private plates(): Plate[] {
    return [...this.allotments.keys()]
  }

  private *addFrontMatter(): Work<void> {
    const { pages, header, chapters } = this
    const { t } = pages.job
    const plates = this.plates()
    const leaf = [titlePage(pages, header, plates), colophon(pages, header)]
    for (const page of leaf) pages.add(page ?? { parts: [] })
    if (leaf.includes(undefined))
      this.overflows.push({ severity: 'error', message: message('print-title-overflow'), page: 1 })

    yield 0
    const parts = this.sections.flatMap((section): ContentsLine[] => [
      { text: section.name, page: () => section.page },
      ...contentsOf(section.plates, (plate) => this.puzzlePages.get(plate)),
    ])
    const answers = { text: t('print-answers'), page: () => chapters.answers }
    addContents(pages, [
      { text: t('print-rules'), page: () => chapters.rules },
      ...parts,
      ...(plates.some(({ answer }) => answer) ? [answers] : []),
    ])
    chapters.rules = pages.next
    yield* addRules(pages, plates)
  }

  private *addPuzzles(): Work<void> {
    const { pages } = this
    const { worksheet } = pages.job.options
    const puzzles = new PuzzlePages(pages)
    for (const section of this.sections) {
      if (this.sections.length > 1 && !worksheet) {
        pages.turnToRight()
        section.page = pages.next
        pages.add(sectionPage(pages, section.name, section.level, section.plates))
      }
      puzzles.begin(worksheet ? this.header.title?.trim() || section.name : section.name)
      for (const plate of section.plates) {
        const allotment = this.allotments.get(plate) ?? { type: 'overflow' }
        const page = puzzles.place(allotment)
        this.puzzlePages.set(plate, page)
        section.page ??= page
        if (allotment.type === 'overflow') this.overflow('print-overflow', plate, page)
        yield 0
      }
    }
  }

  private *addAnswers(): Work<void> {
    let answers: AnswerPages | undefined
    for (const [plate, page] of this.puzzlePages) {
      if (!plate.answer) continue
      if (!answers) {
        this.chapters.answers = this.pages.next
        answers = new AnswerPages(this.pages)
      }
      const key = keyOf(plate, plate.answer, page)
      this.answerPages.set(plate, key ? answers.place(key) : this.pages.next - 1)
      if (!key && this.allotments.get(plate)?.type !== 'overflow')
        this.overflow('print-answer-overflow', plate, page)
      yield 0
    }
  }

  private overflow(key: string, plate: Plate, page: number): void {
    const args = { place: placeOf(plate, page), remedy: remedyFor(plate) }
    this.overflows.push({ severity: 'error', message: message(key, args), page })
  }
}

/** A change of options that was tried, and lets the puzzle and its answer fit. */
function remedyFor({ entry, number, job }: Plate): Message {
  const works = (change: Partial<PrintOptions>): boolean => {
    const plate = new Plate(entry, number, { ...job, options: { ...job.options, ...change } })
    return (
      allot(plate, () => 1).type !== 'overflow' &&
      (!plate.answer || keyOf(plate, plate.answer, 1) !== undefined)
    )
  }
  const paper = PAPER_IDS.find((other) => works({ paper: other }))
  if (paper) return message('print-remedy-paper', { paper: paperName(paper) })
  if (works({ largePrint: false })) return message('print-remedy-type')
  const both = PAPER_IDS.find((other) => works({ paper: other, largePrint: false }))
  return both ? message('print-remedy-both', { paper: paperName(both) }) : message('print-remedy-none')
}
