import { z } from 'zod'
import { REPORT_EXTENSION } from '@/core/play/saved-game'
import { PROJECT_EXTENSION } from '@/documents/project'
import { formatsOf } from '@/documents/puzzle-files'
import { TABLE_EXTENSIONS } from '@/documents/parsing/table-file'
import { outlines } from '@/kinds/outlines'

/**
 * The extensions that file dialogs offer. A saved file takes the first. Each type is named by the message
 * `dialog-filter-TYPE` in `electron/locales`.
 */
export const FILE_TYPES = {
  /** All that the Open command reads. */
  puzzles: [
    PROJECT_EXTENSION,
    REPORT_EXTENSION,
    'json',
    'jsonl',
    ...formatsOf(outlines).map(({ format }) => format.id),
  ],
  project: [PROJECT_EXTENSION],
  bundle: ['json'],
  report: [REPORT_EXTENSION, 'json', 'txt'],
  json: ['json'],
  text: TABLE_EXTENSIONS,
  csv: ['csv'],
  html: ['html'],
  pdf: ['pdf'],
  svg: ['svg'],
  png: ['png'],
  puz: ['puz'],
  ipuz: ['ipuz'],
  jpz: ['jpz'],
  xd: ['xd'],
} satisfies Record<string, string[]>

export type FileType = keyof typeof FILE_TYPES

export const fileTypeSchema = z.custom<FileType>(
  (type) => typeof type === 'string' && Object.hasOwn(FILE_TYPES, type),
)
