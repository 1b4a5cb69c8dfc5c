import { z } from 'zod'
import { message } from '@/core/messages'
import type { Work } from '@/core/work'
import { withoutAnswer, writeAnswers } from '@/documents/answers'
import { bundleVersionFor, BundleWriter } from '@/documents/bundle'
import { kinds } from '@/kinds'
import type { ProvenEdition } from '../edition'
import type { Finding } from '../findings'
import type { Target } from '../target'
import { ANSWER_PLACES, type AnswerPlace } from './names'

export function* bundleTextOf(
  { header, entries }: ProvenEdition,
  answers: AnswerPlace,
): Work<{ text: string; contentHash: string }> {
  const writer = new BundleWriter(kinds, header, bundleVersionFor(kinds, entries))
  let text = writer.head()
  for (const entry of entries) {
    text += writer.entry(answers === 'inside' ? entry : withoutAnswer(entry))
    yield 0
  }
  return { text: text + writer.tail(), contentHash: writer.contentHash() }
}

export const bundle: Target<{ answers: AnswerPlace }> = {
  use: 'records',
  options: z.object({ answers: z.enum(ANSWER_PLACES).default('inside') }),
  *make(edition, { answers }) {
    const { header, entries } = edition
    const { text } = yield* bundleTextOf(edition, answers)
    // The answers go first: if they cannot be written, a bundle that has them is not replaced.
    const apart =
      answers === 'apart' ? [{ name: 'answers.json', content: writeAnswers(entries, header) }] : []
    const isDoubtful = answers !== 'inside' && entries.some(({ unknownKeys }) => unknownKeys)
    const findings: Finding[] = isDoubtful
      ? [{ severity: 'warning', message: message('publish-unknown-keys') }]
      : []
    return { files: [...apart, { name: 'bundle.json', content: text }], findings, count: entries.length }
  },
}
