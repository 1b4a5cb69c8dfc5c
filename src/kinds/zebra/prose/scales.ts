// Comparisons are made along a scale: the row, the axis, or a category of numbers such as ages.
import { entityOf, type Entity, type Riddle } from '../rules/model'
import type { Direction } from './language'
import { MONTHS, UNITS, WEEKDAYS, type Unit } from './language/numbers'
import type { Sense } from './language/vocabulary'
import { keysIn, singular, wordsOf, type Word } from './words'

export type Cast = Pick<Riddle, 'positions' | 'categories' | 'axis' | 'theme' | 'locale' | 'ownTheme'>

/** A `scene` is a row whose theme says which way is up. */
type ScaleType =
  'row' | 'scene' | 'depth' | 'list' | 'rank' | 'date' | 'age' | 'duration' | 'speed' | 'number'

export interface Scale {
  readonly type: ScaleType
  readonly values: readonly number[]
  /** Whose values they are. Without it, they are the positions'. */
  readonly entities?: readonly Entity[]
  readonly unit?: Unit
  /** The words of its name and units. */
  readonly cues: ReadonlySet<string>
}

/** How well a sense suits a scale. A negative figure means that it runs against the values. */
const FIT: Readonly<Record<Sense, Partial<Record<ScaleType, number>>>> = {
  side: {},
  time: { date: 3, rank: 2, list: 2, row: 2, scene: 3, duration: 1, number: 1 },
  lead: { rank: 3, row: 2, scene: 3, list: 2, date: 2, duration: 1 },
  height: { scene: 2, depth: -2, number: 2, speed: 2, age: 1, duration: 1 },
  size: { scene: 1, depth: 2, number: 2, duration: 2, speed: 2, age: 2 },
  age: { age: 3, date: -2, duration: 1, number: 1, depth: 1 },
  speed: { speed: 3, duration: -2 },
}

const NAMED: readonly [ScaleType, RegExp][] = [
  ['age', /\b(?:ages?|old|edad(?:es)?)\b/],
  ['depth', /\b(?:depths?|deep|profundidad)\b/],
  ['speed', /\b(?:speeds?|mph|kph|knots|velocidad)\b/],
  ['number', /\b(?:floors?|levels?|storeys?|pisos?|plantas?)\b/],
  ['rank', /\b(?:ranks?|rankings?|places?|positions?|orders?|finish|puestos?|posicion|lugar|orden)\b/],
]

/** Words of a comparison that say what is compared, without naming it. */
const TOPICS: readonly [RegExp, string][] = [
  [
    /^(?:cost|paid|pay|spen[dt]|cheap|pric|expensive|dear|sold|sell|earn|cuesta|pag[ao]|car[oa]$|barat)/,
    '$ price cost precio',
  ],
  [/^(?:tall|short|alt[oa]$|baj[oa]$|mide)/, 'height altura estatura'],
  [/^(?:long|short|larg[oa]$|cort[oa]$)/, 'length duration longitud duracion'],
  [/^(?:heav|light|weigh|pesa|liger)/, 'weight peso'],
  [/^(?:born|naci)/, 'birth birthday nacimiento'],
]

export function nameWords(name: string): string[] {
  return keysIn(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
}

export function rowOf(size: number): Scale {
  return { type: 'row', values: Array.from({ length: size }, (_, index) => index + 1), cues: new Set() }
}

/** The positions' scale first. */
export function scalesOf({ positions, axis, categories, theme }: Cast): Scale[] {
  const row = rowOf(positions)
  const first = axis && (measured(axis.name, axis.labels) ?? { ...row, type: 'list' as const })
  const others = categories.flatMap(({ name, items }) => {
    const scale = measured(name, items)
    return scale ? [{ ...scale, entities: items.map((item) => entityOf(name, item)) }] : []
  })
  return [first ?? (theme === undefined ? row : { ...row, type: 'scene' }), ...others]
}

function measured(name: string, labels: readonly string[]): Scale | undefined {
  const spelt = labels.map(wordsOf)
  const all = spelt.flat()
  const keys = [...nameWords(name), ...all.filter(({ value }) => value === undefined).map(({ key }) => key)]
  const money = all.some((word) => word.money)
  const cues = new Set([...keys.map(singular), ...(money ? ['$'] : [])])
  const dates = datesOf(spelt, cues)
  if (dates) return { type: 'date', cues, ...dates }
  const quantities = spelt.map(quantityOf)
  if (!quantities.every((quantity) => quantity !== undefined)) return undefined
  const own = money ? UNITS.get('dollar') : quantities.find(({ unit }) => unit)?.unit
  const values = quantities.map(({ value, unit }) => (unit && own ? (value * unit.size) / own.size : value))
  if (new Set(values).size < values.length) return undefined
  const unit =
    own ??
    nameWords(name)
      .flatMap((key) => UNITS.get(key) ?? [])
      .at(0)
  const named = NAMED.find(([, pattern]) => pattern.test(keys.join(' ')))?.[0]
  const areYears = all.every(({ text }) => /^(?:1[4-9]|2[01])\d\d$/.test(text)) || keys.some(isEra)
  const timed = unit !== undefined && (unit.measure === 'time' || unit.measure === 'calendar')
  const ordinal = all.some((word) => word.ordinal)
  if (named === 'age') return { type: named, values, cues: cues.add('year').add('ano'), unit: unit ?? YEAR }
  if (named && !(named === 'rank' && own)) return { type: named, values, cues, unit }
  if (areYears || (timed && !own && (ordinal || unit === YEAR)))
    return { type: 'date', values, cues, unit: unit ?? YEAR }
  return { type: timed ? 'duration' : ordinal ? 'rank' : 'number', values, cues, unit }
}

const YEAR = UNITS.get('year')

function isEra(key: string): boolean {
  return /^(?:bce?|ad|ce)$/.test(key)
}

/** "$5", "12 ft", and also "5 ft 10 in" or "1 hour 30 minutes". */
function quantityOf(words: readonly Word[]): { value: number; unit?: Unit } | undefined {
  const parts = words.flatMap(({ value }, index) =>
    value === undefined ? [] : [{ value, unit: UNITS.get(words.at(index + 1)?.key ?? '') }],
  )
  const [first, second] = [parts.at(0), parts.at(1)]
  if (!first || parts.length > 2) return undefined
  if (!second) return words.some(({ key }) => /^bce?$/.test(key)) ? { value: -first.value } : first
  if (!first.unit || first.unit.measure !== second.unit?.measure) return undefined
  return { value: first.value + (second.value * second.unit.size) / first.unit.size, unit: first.unit }
}

const DAYS_BEFORE = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334]

function datesOf(
  labels: readonly Word[][],
  cues: ReadonlySet<string>,
): Pick<Scale, 'values' | 'unit'> | undefined {
  const each = (read: (words: readonly Word[]) => number | undefined): number[] | undefined => {
    const values = labels.map(read)
    return values.every((value) => value !== undefined) ? values : undefined
  }
  const lookUp = (table: ReadonlyMap<string, number>) => (words: readonly Word[]) =>
    words.flatMap(({ key }) => table.get(key) ?? []).at(0)
  const months = each(lookUp(MONTHS))
  const numbers = each((words) => words.find(({ value }) => value !== undefined)?.value)
  if (months && numbers?.every((day) => day <= 31)) {
    const days = months.map((month, index) => DAYS_BEFORE[month] + numbers[index])
    return { values: unwrapped(days, 365), unit: UNITS.get('day') }
  }
  if (months) {
    const values = numbers ? months.map((month, index) => month + 12 * numbers[index]) : unwrapped(months, 12)
    return { values, unit: UNITS.get('month') }
  }
  const weekdays = each(lookUp(WEEKDAYS))
  if (weekdays) return { values: unwrapped(weekdays, 7), unit: UNITS.get('day') }
  const hasMeridiem = cues.has('am') || cues.has('pm')
  const isClock =
    hasMeridiem || cues.has('oclock') || labels.flat().some(({ text }) => /^\d\d?:\d\d$/.test(text))
  const hours = isClock ? each(hourOf) : undefined
  const cycle = hasMeridiem || hours?.some((hour) => hour >= 13) ? 24 : 12
  return hours && { values: unwrapped(hours, cycle), unit: UNITS.get('hour') }
}

function hourOf(words: readonly Word[]): number | undefined {
  const has = (pattern: RegExp): boolean => words.some(({ key }) => pattern.test(key))
  if (has(/^(?:noon|midday|mediodia)$/)) return 12
  const hour = words.find(({ value }) => value !== undefined)?.value
  return hour !== undefined && has(/^[ap]m$/) ? (hour % 12) + (has(/^pm$/) ? 12 : 0) : hour
}

/** November, December, January go on rising, as long as they stay within one cycle. */
function unwrapped(values: readonly number[], cycle: number): readonly number[] {
  const rising = values.map((value) => (value < values[0] ? value + cycle : value))
  return rising.every((value, index) => index === 0 || value > rising[index - 1]) ? rising : values
}

/** A scale, with 1 if the direction points to its greater values and -1 if to its lesser. */
export interface Bearing {
  readonly scale: Scale
  readonly sign: number
}

/** The scale that a comparison is along. `hints` are its words, the most telling ones first. */
export function bearingOf(
  scales: readonly Scale[],
  { sense, sign }: Direction,
  hints: readonly (readonly string[])[],
): Bearing | undefined {
  const fit = ({ type }: Scale): number => FIT[sense][type] ?? 0
  let fitting = scales.filter((scale) => fit(scale) !== 0)
  let hinted = false
  for (const keys of hints) {
    const topics = keys.flatMap((key) =>
      TOPICS.flatMap(([word, cues]) => (word.test(key) ? cues.split(' ') : [])),
    )
    const cues = [...keys, ...topics].map(singular)
    const hits = (scale: Scale): number => cues.filter((cue) => scale.cues.has(cue)).length
    hinted ||= fitting.some((scale) => hits(scale) > 0)
    fitting = best(fitting, hits)
  }
  const [scale, ...rivals] = best(fitting, (candidate) => Math.abs(fit(candidate)))
  if (fitting.length === 0 || (scale.entities && rivals.length > 0)) return undefined
  // With no word to say so, "before" could be along the positions as well as along a category of dates.
  const isOrder = sense === 'time' || sense === 'lead'
  if (isOrder && scale.entities && !hinted && fitting.includes(scales[0])) {
    return scales[0].type === 'row' ? undefined : { scale: scales[0], sign }
  }
  return { scale, sign: sign * Math.sign(fit(scale)) }
}

export function best<T>(choices: readonly T[], score: (choice: T) => number): T[] {
  const top = Math.max(...choices.map(score))
  return choices.filter((choice) => score(choice) === top)
}

/** Each value's place among them, from 0 for the least. */
export function ranksOf({ values }: Scale): number[] {
  return values.map((value) => values.filter((other) => other < value).length)
}
