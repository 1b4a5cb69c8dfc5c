// Both languages of a theme list the same categories and items, so each change to the lists is made in both.
import { InputError, message, type Message } from '@/core/messages'
import { LOCALES, type Locale } from '@/core/messages/translator'
import { readSource } from '../../notation'
import { renameCategory, renameItem, setAxis } from '../../notation/edits'
import { fold } from '../../rules/spelling'
import { withCategory } from '../phrases'
import type { CategoryWords, OwnTheme, ThemeWords } from '../schema'
import { categoryNameFault, itemFault } from '../../rules/validate'
import { blankCategory } from './start'

function inBoth(theme: OwnTheme, change: (words: ThemeWords, locale: Locale) => ThemeWords): OwnTheme {
  return { ...theme, en: change(theme.en, 'en'), es: change(theme.es, 'es') }
}

function refuse(reason: Message | undefined): void {
  if (reason) throw new InputError(reason)
}

/** Categories are found whatever their case, so two may not differ in that alone. */
function categoryFault(name: string, others: readonly CategoryWords[]): Message | undefined {
  const isTaken = others.some((other) => fold(other.name) === fold(name))
  return isTaken ? message('zebra-category-twice', { name }) : categoryNameFault(name, [])
}

function itemNames({ items }: CategoryWords): string[] {
  return items.map(({ name }) => name)
}

/** Throws an `InputError` for a bad name, as do the other edits that take one. */
export function addThemeCategory(theme: OwnTheme, name: string, items: readonly string[]): OwnTheme {
  return inBoth(theme, (words) => {
    refuse(categoryFault(name, words.categories))
    return { ...words, categories: [...words.categories, blankCategory(name, items)] }
  })
}

export function removeThemeCategory(theme: OwnTheme, index: number): OwnTheme {
  return inBoth(theme, (words) => ({ ...words, categories: words.categories.toSpliced(index, 1) }))
}

export function renameThemeCategory(theme: OwnTheme, locale: Locale, index: number, name: string): OwnTheme {
  refuse(categoryFault(name, theme[locale].categories.toSpliced(index, 1)))
  return { ...theme, [locale]: withCategory(theme[locale], index, { name, synonyms: undefined }) }
}

export function setPeople(theme: OwnTheme, index: number, person: boolean): OwnTheme {
  return inBoth(theme, (words) => withCategory(words, index, { person }))
}

export function addThemeItem(theme: OwnTheme, index: number, name: string): OwnTheme {
  return inBoth(theme, (words) => {
    const category = words.categories[index]
    refuse(itemFault(category.name, name, itemNames(category)))
    return withCategory(words, index, { items: [...category.items, { name }] })
  })
}

export function removeThemeItem(theme: OwnTheme, index: number, item: number): OwnTheme {
  return inBoth(theme, (words) =>
    withCategory(words, index, { items: words.categories[index].items.toSpliced(item, 1) }),
  )
}

export function setThemeItem(
  theme: OwnTheme,
  locale: Locale,
  index: number,
  at: number,
  { name, phrase }: CategoryWords['items'][number],
): OwnTheme {
  const category = theme[locale].categories[index]
  refuse(itemFault(category.name, name, itemNames(category).toSpliced(at, 1)))
  const items = category.items.with(at, { name, ...(phrase && { phrase }) })
  return { ...theme, [locale]: withCategory(theme[locale], index, { items }) }
}

/** Renames in a riddle's text what an edit renamed in its theme, so that the theme goes on wording it. */
export function followRenames(text: string, before: OwnTheme, after: OwnTheme): string {
  const { categories, axis, locale = LOCALES[0] } = readSource(text)
  const [old, fresh] = [before[locale], after[locale]]
  const indexOf = (names: readonly string[], name: string): number =>
    names.findIndex((other) => fold(other) === fold(name))
  let followed = text
  old.categories.forEach((was, index) => {
    const now = fresh.categories.length === old.categories.length ? fresh.categories[index] : was
    const at = indexOf(
      categories.map(({ name }) => name),
      was.name,
    )
    if (at < 0) return
    if (now.name !== was.name) followed = renameCategory(followed, at, now.name)
    if (now.items.length !== was.items.length) return
    was.items.forEach(({ name }, item) => {
      if (now.items[item].name === name) return
      followed = renameItem(followed, at, indexOf(categories[at].items, name), now.items[item].name)
    })
  })
  const hadThemes = axis
    ? axis.name === old.setting.axis && axis.labels.every((label, at) => label === old.setting.positions[at])
    : old.setting.axis === undefined
  const labels = fresh.setting.positions.slice(0, categories.at(0)?.items.length)
  const isChanged =
    old.setting.axis !== fresh.setting.axis || old.setting.positions !== fresh.setting.positions
  if (!hadThemes || !isChanged) return followed
  const name = fresh.setting.axis
  return setAxis(followed, name === undefined ? undefined : { name, labels })
}
