import { z } from 'zod'
import { evidenceCsv, SEPARATORS, type Separator } from '../evidence-csv'
import { kinds } from '@/kinds'
import type { Target } from '../target'

export const csv: Target<{ separator: Separator }> = {
  use: 'records',
  options: z.object({ separator: z.enum(SEPARATORS).default('comma') }),
  *make({ entries }, { separator }) {
    const content = evidenceCsv(kinds, entries, separator)
    yield entries.length
    return { files: [{ name: 'evidence.csv', content }], findings: [], count: entries.length }
  },
}
