import type { Sample } from '@/core/kind'
import { message } from '@/core/messages'
import type { Locale } from '@/core/messages/translator'
import type { RiddleSolution } from './model'
import { translatedCast } from '../themes/translation'

const SAMPLE_IDS = ['zebra-1962', 'fish', 'fish-loose', 'first-riddle', 'launch-years'] as const

const TEXTS = import.meta.glob<string>('./samples/*.txt', { query: '?raw', import: 'default', eager: true })

export function sampleText(id: (typeof SAMPLE_IDS)[number] | 'blank', locale: Locale): string {
  return TEXTS[`./samples/${id}.${locale}.txt`]
}

/** Of the loose wording's seven solutions, the one that the riddle means. */
function fishSolution(locale: Locale): RiddleSolution {
  const categories = [
    { name: 'nationality', items: ['Norwegian', 'Dane', 'Englishman', 'German', 'Swede'] },
    { name: 'color', items: ['yellow', 'blue', 'red', 'green', 'white'] },
    { name: 'pet', items: ['cat', 'horse', 'parrot', 'fish', 'dog'] },
    { name: 'drink', items: ['water', 'tea', 'milk', 'coffee', 'lemonade'] },
    { name: 'sport', items: ['hockey', 'badminton', 'rugby', 'tennis', 'golf'] },
  ]
  const rows = translatedCast({ categories, theme: 'street' }, locale).categories
  return Object.fromEntries(rows.map(({ name, items }) => [name, items]))
}

export function riddleSamples(
  locale: Locale,
): Sample<{ readonly text: string; readonly intended?: RiddleSolution }>[] {
  return SAMPLE_IDS.map((id) => ({
    id,
    title: message(`zebra-sample-${id}`),
    summary: message(`zebra-sample-${id}-summary`),
    draft: { text: sampleText(id, locale), ...(id === 'fish-loose' && { intended: fishSolution(locale) }) },
  }))
}
