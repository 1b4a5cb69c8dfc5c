import type { Sample } from '@/core/kind'
import { message } from '@/core/message'
import type { Locale } from '@/core/translator'

const SAMPLE_IDS = ['zebra-1962', 'fish', 'first-riddle', 'launch-years'] as const

const TEXTS = import.meta.glob<string>('./samples/*.txt', { query: '?raw', import: 'default', eager: true })

export function sampleText(id: (typeof SAMPLE_IDS)[number] | 'blank', locale: Locale): string {
  return TEXTS[`./samples/${id}.${locale}.txt`]
}

export function riddleSamples(locale: Locale): Sample<{ readonly text: string }>[] {
  return SAMPLE_IDS.map((id) => ({
    id,
    title: message(`zebra-sample-${id}`),
    summary: message(`zebra-sample-${id}-summary`),
    draft: { text: sampleText(id, locale) },
  }))
}
