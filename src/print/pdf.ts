import { zlibSync } from 'fflate'
import PDFDocument from 'pdfkit'
import type { Work } from '@/core/work'
import type { Book } from './book'
import { pathOf, type BoxMark, type Face, type TextMark } from './drawing'

/** Compresses with fflate, because the zlib of Node and that of Electron may give different bytes. */
class SteadyDocument extends PDFDocument {
  declare private readonly _fontFamilies: Readonly<Record<string, { finalize(): void }>>

  /** Its first bytes are written by pdfkit's constructor, before a field could be given a value. */
  declare chunks: Uint8Array[] | undefined

  /** Takes the bytes as they come. Reading the stream would be asynchronous in pdfkit's build for browsers. */
  override push(chunk: Uint8Array | null): boolean {
    if (chunk) (this.chunks ??= []).push(chunk)
    return true
  }

  /** After the last text. Otherwise `end` embeds them all in one step, too long for a cancellation to wait. */
  *embedFonts(): Work<void> {
    this.flushPages()
    for (const font of Object.values(this._fontFamilies)) {
      font.finalize()
      yield 0
    }
  }

  override ref(data: object): PDFKit.PDFKitReference {
    const reference = super.ref(data)
    const [write, end] = [reference.write.bind(reference), reference.end.bind(reference)]
    const chunks: Uint8Array[] = []
    reference.write = (chunk: string | Uint8Array): void => {
      chunks.push(typeof chunk === 'string' ? Buffer.from(`${chunk}\n`, 'latin1') : chunk)
    }
    reference.end = (chunk?: string | Uint8Array): void => {
      if (chunk) reference.write(chunk)
      if (chunks.length > 0) {
        Object.assign(reference.data, { Filter: 'FlateDecode' })
        write(zlibSync(Buffer.concat(chunks.splice(0))))
      }
      end(undefined)
    }
    return reference
  }
}

/** The same book gives the same bytes, on any machine and at any time. It yields 1 for each page. */
export function* pdfOf(book: Book): Work<Uint8Array> {
  const { title, authors } = book.header
  const info = {
    Creator: 'Gridwright',
    CreationDate: new Date(0),
    ...(title && { Title: title }),
    ...(authors?.length && { Author: authors.join('; ') }),
  }
  // An empty font name keeps pdfkit from loading Helvetica, which cannot be embedded.
  const options = {
    info,
    font: '',
    compress: false,
    autoFirstPage: false,
    lang: book.language,
    pageLayout: book.isBound ? 'twoPageRight' : undefined,
  }
  const document = new SteadyDocument(options)
  // pdfkit needs a date, but writes only the fields that it can list.
  Object.defineProperty(document.info, 'CreationDate', { enumerable: false })
  const faces: readonly Face[] = ['regular', 'bold', 'italic', 'display']
  for (const face of faces) document.registerFont(face, book.fonts[face].bytes)

  for (let page = 1; page <= book.pageCount; page++) {
    const { width, height, marks } = book.draw(page)
    yield 0
    document.addPage({ size: [width, height], margin: 0 })
    for (const bookmark of book.bookmarks)
      if (bookmark.page === page) document.outline.addItem(bookmark.title)
    for (const mark of marks) {
      if (mark.type === 'text') drawText(document, mark)
      else drawBox(document, mark)
      yield 0
    }
    yield 1
  }
  yield* document.embedFonts()
  document.end()
  return Buffer.concat(document.chunks ?? [])
}

/** A grey is written as one, so that a press prints it with black ink alone. */
function colorOperator(color: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255).toFixed(3))
  return red === green && green === blue ? `${red} g` : `${red} ${green} ${blue} rg`
}

function drawText(document: PDFKit.PDFDocument, mark: TextMark): void {
  const { x, y, text, face, size, color, tracking, turned } = mark
  document.addContent(colorOperator(color))
  if (turned) document.save().transform(0, -1, 1, 0, x - y, x + y)
  document
    .font(face, size)
    .text(text, x, y, { lineBreak: false, baseline: 'alphabetic', characterSpacing: tracking })
  if (turned) document.restore()
}

function drawBox(document: PDFKit.PDFDocument, mark: BoxMark): void {
  const { fill, outline } = mark
  const { x, y, width, height, radius } = pathOf(mark)
  if (fill) document.addContent(colorOperator(fill))
  if (outline) document.lineWidth(outline.weight).addContent(colorOperator(outline.color).toUpperCase())
  if (radius > 0) document.roundedRect(x, y, width, height, radius)
  else document.rect(x, y, width, height)
  document.addContent(outline ? (fill ? 'B' : 'S') : 'f')
}
