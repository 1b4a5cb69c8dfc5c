import type { Locale } from '@/core/messages/translator'
import type { Axis, Category, Riddle } from '../rules/model'
import { fold } from '../rules/spelling'
import { findCategory, findItem, knownCategories, findTheme } from './index'
import type { Setting } from './schema'

type Named = Pick<Riddle, 'categories' | 'axis' | 'theme' | 'locale' | 'ownTheme'>

/** The categories and axis in another language, as far as the theme knows them and no two names collide. */
export function translatedCast(cast: Named, to: Locale): Pick<Riddle, 'categories' | 'axis'> {
  const from = cast.locale ?? 'en'
  const [source, target] = [
    knownCategories(cast.theme, from, cast.ownTheme),
    knownCategories(cast.theme, to, cast.ownTheme),
  ]
  const translated = cast.categories.map((category): Category => {
    const words = findCategory(source, category.name)
    if (!words) return category
    const { name, items } = target[source.indexOf(words)]
    const wanted = category.items.map(
      (item) => items.find((_, index) => index === findItem(words, item))?.name ?? item,
    )
    return { name, items: withoutCollisions(category.items, wanted) }
  })
  const namesOf = (categories: readonly Category[]): string[] => categories.map(({ name }) => name)
  const names = withoutCollisions(namesOf(cast.categories), namesOf(translated))
  const theme = findTheme(cast.theme, cast.ownTheme)
  return {
    categories: translated.map(({ items }, index) => ({ name: names[index], items })),
    axis: cast.axis && theme ? translatedAxis(cast.axis, theme[from].setting, theme[to].setting) : cast.axis,
  }
}

/** The labels change only if all are the theme's, so that "$5" never stands beside "10 €". */
function translatedAxis(axis: Axis, from: Setting, to: Setting): Axis {
  if (!from.axis || !to.axis || fold(axis.name) !== fold(from.axis)) return axis
  const labels = axis.labels.flatMap(
    (label) => to.positions.find((_, at) => from.positions[at] === label) ?? [],
  )
  const isWhole = new Set(labels).size === axis.labels.length
  return { name: to.axis, labels: isWhole ? labels : axis.labels }
}

function withoutCollisions(old: readonly string[], wanted: readonly string[]): readonly string[] {
  const taken = (name: string, index: number): boolean =>
    wanted.indexOf(name) < index || old.some((other, at) => at !== index && other === name)
  return new Set(wanted).size === wanted.length
    ? wanted
    : wanted.map((name, index) => (taken(name, index) ? old[index] : name))
}
