import { withoutAnswer } from '@/documents/answers'
import type { BundleEntry } from '@/documents/bundle'
import { DAY_FORMAT, INDEX_NAME, writeDay, writeFeedIndex, type FeedIndex } from '@/documents/feed'
import { InputError } from '@/core/messages'
import { isObject, parseJson } from '@/documents/parsing/json'
import { kinds } from '@/kinds'
import type { EarlierFile } from '../earlier-files'
import type { OutputFile } from '../target'

/**
 * A file for each day, and last the index, so that it never names a day that is not written yet. A day whose
 * puzzle is not among the entries was written from an earlier bundle, and has no file here.
 */
export function feedFiles(index: FeedIndex, entries: readonly BundleEntry[]): OutputFile[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]))
  const days = index.schedule.days.flatMap((day): OutputFile[] => {
    const entry = 'id' in day ? byId.get(day.id) : undefined
    if ('id' in day && !entry) return []
    // No day has its recipe, whose seed would make every other day, nor keys that may hold anything.
    const shown = entry && {
      ...withoutAnswer(entry),
      solution: index.answers ? entry.solution : undefined,
      unknownKeys: undefined,
    }
    return [{ name: `${day.date}.json`, content: writeDay(kinds, day.date, shown) }]
  })
  return [...days, { name: INDEX_NAME, content: writeFeedIndex(index) }]
}

/** The days that earlier exports wrote with a recipe, or with answers that are now to be left out, without them. */
export function scrubbedDays(earlier: readonly EarlierFile[], keepsAnswers: boolean): OutputFile[] {
  return earlier.flatMap(({ name, text }) => {
    const day = name.endsWith('.json') && text ? dayIn(text) : undefined
    if (!day) return []
    const hasSeed = isObject(day.recipe) && 'seed' in day.recipe
    if (!hasSeed && (keepsAnswers || day.solution === undefined)) return []
    const recipe = hasSeed ? { withheld: true } : day.recipe
    const solution = keepsAnswers ? day.solution : undefined
    return [{ name, content: `${JSON.stringify({ ...day, solution, recipe })}\n` }]
  })
}

function dayIn(text: string): Record<string, unknown> | undefined {
  try {
    const value = parseJson(text)
    return isObject(value) && value.format === DAY_FORMAT ? value : undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}
