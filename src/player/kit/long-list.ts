/** A list of up to this many rows is drawn whole, so a screen reader can browse it and a search finds all of it. */
const MOST_DRAWN_WHOLE = 300
/** More rows than a screen shows. */
const PAGE = 50

/** A row, or with `skipped` that many rows that are left out. */
export interface DrawnRow {
  readonly index: number
  readonly skipped?: number
}

/** Of a long list, the pages of the wanted rows and those beside them. A wanted row of -1 is none. */
export function rowsToDraw(length: number, wanted: readonly number[]): DrawnRow[] {
  const pages = wanted.filter((index) => index >= 0).map((index) => Math.floor(index / PAGE))
  return Array.from({ length: Math.ceil(length / PAGE) }).flatMap((_, page): DrawnRow[] => {
    const [first, count] = [page * PAGE, Math.min(PAGE, length - page * PAGE)]
    return length <= MOST_DRAWN_WHOLE || pages.some((each) => Math.abs(each - page) <= 1)
      ? Array.from({ length: count }, (_row, at) => ({ index: first + at }))
      : [{ index: first, skipped: count }]
  })
}
