import { z } from 'zod'
import { message, type Message } from '@/core/messages'
import { LOCALES } from '@/core/messages/translator'

export const PAPER_IDS = ['a4', 'letter', '6x9', '8.5x11'] as const
export type PaperId = (typeof PAPER_IDS)[number]

export function paperName(paper: PaperId): Message {
  return message(`print-paper-${paper.replace('.', '')}`)
}

export const PER_PAGE = [1, 2, 4] as const

export const printOptionsSchema = z.object({
  paper: z.enum(PAPER_IDS).default('a4'),
  perPage: z.literal(PER_PAGE).default(1),
  largePrint: z.boolean().default(false),
  /** Loose sheets with lines for a name and a date: no front matter, section pages or gutter. */
  worksheet: z.boolean().default(false),
  /** The title page, the contents and the rules. */
  frontMatter: z.boolean().default(true),
  sections: z.boolean().default(true),
  answers: z.boolean().default(true),
  /** A wider margin at the spine, on alternate sides. */
  gutter: z.boolean().default(true),
  /** Without one, that of the puzzles if they agree, and otherwise the interface's. */
  language: z.enum(LOCALES).optional(),
  /** Prints a box for a character that the fonts lack, where that would stop the export. */
  substitute: z.boolean().default(false),
})
export type PrintOptions = z.infer<typeof printOptionsSchema>
