import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { readFeedIndex } from '@/documents/feed'
import { dayAfter, isDate, weekdayOf, wholeYear } from './calendar'
import { feedFiles } from './files'
import { DEFAULT_CURVE, emptySchedule, extend, revise } from './schedule'

/** The schedule reads only these fields. */
const stock = (level, count, kind = 'math') =>
  Array.from({ length: count }, (_, index) => {
    const id = `${kind}-${level}-${index}`
    return { id, puzzle: { kind }, solution: [index], evidence: { grade: level, puzzleHash: id } }
  })
const plenty = DIFFICULTIES.flatMap((level) => stock(level, 110))
const year = wholeYear(2028)
const { schedule } = extend(emptySchedule(), plenty, year)
const filesOf = (some, entries = plenty, answers = true) =>
  Object.fromEntries(
    feedFiles({ header: {}, schedule: some, answers }, entries).map(({ name, content }) => [name, content]),
  )
const changedFiles = (other) =>
  Object.entries(filesOf(other))
    .filter(([name, text]) => text !== before[name])
    .map(([name]) => name)
const before = filesOf(schedule)

it('the calendar agrees with the platform’s across leap years and centuries', () => {
  for (const start of ['1899-12-01', '1999-12-01', '2027-12-01', '2099-12-01']) {
    for (let date = start, passed = 0; passed < 500; date = dayAfter(date), passed++) {
      const moment = new Date(Date.parse(start) + passed * 86_400_000)
      expect([date, weekdayOf(date)]).toEqual([
        moment.toISOString().slice(0, 10),
        (moment.getUTCDay() + 6) % 7,
      ])
    }
  }
  expect(['2028-02-29', '2027-02-29', '2100-02-29', '2028-1-1', '../x'].filter(isDate)).toEqual([
    '2028-02-29',
  ])
})

describe('a feed for 2028', () => {
  it('has 366 dates, each with a puzzle of its own at its weekday’s level', () => {
    expect(Object.keys(before)).toHaveLength(367)
    expect(new Set(schedule.days.map(({ id }) => id)).size).toBe(366)
    expect(schedule.days.filter(({ date, level }) => level !== DEFAULT_CURVE[weekdayOf(date)])).toEqual([])
    expect(readFeedIndex(before['index.json']).schedule).toEqual(schedule)
  })

  it('keeps every other date and id when day 40 is withdrawn, and when it is replaced', () => {
    const { date, id } = schedule.days[39]
    const withdrawn = revise(schedule, plenty, { type: 'withdraw', date })
    const replaced = revise(withdrawn, plenty, { type: 'replace', date })
    for (const revised of [withdrawn, replaced]) {
      expect(revised.days.toSpliced(39, 1)).toEqual(schedule.days.toSpliced(39, 1))
      expect(changedFiles(revised)).toEqual(['2028-02-09.json', 'index.json'])
      expect(filesOf(revised)['2028-02-09.json']).not.toContain(`"${id}"`)
    }
    expect(replaced.days[39].level).toBe(schedule.days[39].level)
    expect(revise(replaced, plenty, { type: 'replace', date, id }).days).toEqual(schedule.days)
  })

  it('neither refills a withdrawn day nor uses its puzzle again when it grows', () => {
    const { date, id } = schedule.days[39]
    const withdrawn = revise(schedule, plenty, { type: 'withdraw', date })
    const grown = extend(withdrawn, plenty, { start: year.start }).schedule
    expect(grown.days.slice(0, 366)).toEqual(withdrawn.days)
    expect(grown.days).toHaveLength(plenty.length)
    expect(grown.days.map((day) => day.id)).not.toContain(id)
  })

  it('moves no day when the bundle loses a puzzle or is put in another order', () => {
    const later = plenty.slice(1).toReversed()
    expect(extend(schedule, later, year).schedule).toEqual(schedule)
    expect(filesOf(schedule, later)['index.json']).toBe(before['index.json'])
  })

  it('refuses a replacement that another day has, and a day that it does not have', () => {
    const [first, second] = schedule.days
    expect(() => revise(schedule, plenty, { type: 'replace', date: first.date, id: second.id })).toThrow(
      'feed-id-taken',
    )
    expect(() => revise(schedule, plenty, { type: 'withdraw', date: '2029-01-01' })).toThrow(
      'feed-no-such-day',
    )
  })

  it('can leave the answers out', () => {
    expect(before['2028-01-01.json']).toContain('"solution"')
    expect(Object.values(filesOf(schedule, plenty, false)).join()).not.toContain('"solution"')
  })
})

describe('a bundle with too few of a level', () => {
  const week = { start: '2028-01-03', days: 7 }

  it('says which, and gives those days the nearest level without robbing any other', () => {
    const entries = [...stock('normal', 4), ...stock('hard', 3)]
    const { schedule: made, shortages, unfilled } = extend(emptySchedule(), entries, week)
    expect(made.days.map(({ level }) => level).join(' ')).toBe('normal normal normal normal hard hard hard')
    expect(shortages).toEqual([
      { level: 'easy', needed: 2, available: 0 },
      { level: 'expert', needed: 1, available: 0 },
    ])
    expect(unfilled).toBe(0)
  })

  it('counts the days that are left without a puzzle', () => {
    expect(extend(emptySchedule(), stock('easy', 5), week).unfilled).toBe(2)
  })
})

it('kinds take turns, although the bundle has them one after the other', () => {
  const entries = [...stock('easy', 2, 'zebra'), ...stock('easy', 2)]
  const { days } = extend(emptySchedule(Array(7).fill('easy')), entries, { start: '2028-01-01' }).schedule
  expect(days.map(({ kind }) => kind)).toEqual(['zebra', 'math', 'zebra', 'math'])
})

it('an index cannot name where a file is written, and a newer one is refused', () => {
  const index = before['index.json']
  expect(() => readFeedIndex(index.replace('"date":"2028-01-01"', '"date":"../../x"'))).toThrow('days[0]')
  expect(() => readFeedIndex(index.replace('"formatVersion":1', '"formatVersion":2'))).toThrow(
    'document-newer',
  )
})
