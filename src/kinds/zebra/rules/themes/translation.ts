import type { Locale } from '@/core/translator'
import type { Category, Riddle } from '../model'
import { fold } from '../spelling'
import { findCategory, findItem, knownCategories, findTheme } from '.'

type Named = Pick<Riddle, 'categories' | 'axis' | 'theme' | 'locale'>

/** The categories and axis in another language, as far as the theme knows them and no two names collide. */
export function translatedCast(cast: Named, to: Locale): Pick<Riddle, 'categories' | 'axis'> {
  const from = cast.locale ?? 'en'
  const [source, target] = [knownCategories(cast.theme, from), knownCategories(cast.theme, to)]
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
  const theme = findTheme(cast.theme)
  const ownAxis = cast.axis && fold(cast.axis.name) === theme?.[from].setting.axis
  return {
    categories: translated.map(({ items }, index) => ({ name: names[index], items })),
    axis: cast.axis && {
      ...cast.axis,
      name: (ownAxis ? theme[to].setting.axis : undefined) ?? cast.axis.name,
    },
  }
}

function withoutCollisions(old: readonly string[], wanted: readonly string[]): readonly string[] {
  const taken = (name: string, index: number): boolean =>
    wanted.indexOf(name) < index || old.some((other, at) => at !== index && other === name)
  return new Set(wanted).size === wanted.length
    ? wanted
    : wanted.map((name, index) => (taken(name, index) ? old[index] : name))
}
