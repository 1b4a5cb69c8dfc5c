import { generate, type Generated } from '@/core/generation'
import { finish } from '@/core/work'
import { kindNamed } from '@/documents/kind-lookup'
import { AssetStore } from '@/jobs/asset-store'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import { typeset } from '@/print/book'
import { printOptionsSchema } from '@/print/options'
import { pdfOf } from '@/print/pdf'
import { svgOf } from '@/print/svg'
import { prove } from '@/publish/edition'
import { leadingNumbers, report, type Suite } from '../measure'

const SETTINGS = { zebra: { positions: 5, categories: 4 }, math: { size: 9 }, crossword: { size: 9 } }
const COUNT = 300
const assets = new AssetStore(readResource)

// Usage: npm run bench -- print [PUZZLES]
export const suite: Suite = (args) => {
  const entries = mixture(leadingNumbers(args).at(0) ?? COUNT)
  const edition = finish(prove(kinds, { header: {}, entries }, assets)).edition()
  const order = { edition, options: printOptionsSchema.parse({}), locale: 'en' } as const
  const timed = <T>(run: () => T): [T, string] => {
    const start = process.cpuUsage()
    const result = run()
    const { user, system } = process.cpuUsage(start)
    return [result, ((user + system) / 1e6).toFixed(1)]
  }
  const [book, first] = timed(() => finish(typeset(order, assets)))
  const [, again] = timed(() => finish(typeset(order, assets)))
  const [pdf, written] = timed(() => finish(pdfOf(book)))
  const pages = Array.from({ length: book.pageCount }, (_, index) => index + 1)
  const [, previewed] = timed(() => pages.map((page) => svgOf(book.draw(page), book.fonts).length))
  report('Print: an A4 book of 5×4 riddles, 9×9 math boards and 9×9 crosswords (seconds of CPU)', [
    ['puzzles', 'pages', 'layout s', 'again s', 'PDF s', 'PDF MB', 'all previews s', 'peak MB'],
    [
      entries.length,
      book.pageCount,
      first,
      again,
      written,
      (pdf.length / 1e6).toFixed(1),
      previewed,
      Math.round(process.resourceUsage().maxRSS / 1024),
    ].map(String),
  ])
}

function mixture(count: number): Generated[] {
  const settings = Object.entries(SETTINGS)
  return Array.from({ length: count }, (_, index) => {
    const [id, params] = settings[index % settings.length]
    const kind = kindNamed(kinds, id)
    const generation = finish(
      generate(kind, { params: kind.schemas.params.parse(params), seed: 'print', index }, assets),
    )
    return generation.type === 'generated' ? [generation.entry] : []
  }).flat()
}
