/** Labels that are numbers of one sort, and rise by equal steps. */
export type Measure =
  /** The step is in minutes. */
  | { readonly type: 'clock'; readonly step: number }
  /** Whole numbers with no unit of their own. */
  | { readonly type: 'count'; readonly step: number }
  | { readonly type: 'figure'; readonly write: (steps: number) => string }

const CLOCK = /^(\d{1,2})(?::([0-5]\d))? ?(?:([ap])\.? ?m\.?|h)?$/i
const FIGURE = /^(\p{Sc} ?)?(-?)(\d{1,3}(?:([.,])\d{3}){1,3}|\d{1,9})(?:([.,])(\d\d?))?(\D*)$/u
/** What can follow a difference as well as a label. "4th" and "3 May" cannot, nor can the "s" of "1990s". */
const UNIT = /^(?:| ?(?:[%\p{Sc}]|°[CF]?|[kmc]?[gml]|lbs?|oz|mi|ft|in|h|min|mph|pts)| \p{Ll}{3,}s)$/u
const PLURAL_ENDING = /(?<=ch|mes|dólar|gol)es$|(?<=\p{L}{3})s$/u

export function measureOf(labels: readonly string[]): Measure | undefined {
  const step = evenStep(labels.map(minutesOf))
  return step ? { type: 'clock', step } : figuresOf(labels)
}

function evenStep(values: readonly number[]): number | undefined {
  const step = values[1] - values[0]
  return step > 0 && values.every((value, index) => value === values[0] + index * step) ? step : undefined
}

function minutesOf(label: string): number {
  const [, hours = '', minutes = '', half = ''] = CLOCK.exec(label) ?? []
  if (!minutes && !half) return NaN
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours)
  return hour * 60 + Number(minutes)
}

function figuresOf(labels: readonly string[]): Measure | undefined {
  const figures = labels.flatMap((label) => {
    const found = FIGURE.exec(label)
    if (!found) return []
    const [, before = '', sign, whole, group = '', point = '', decimals = '', after] = found
    const hundredths = Number(sign + whole.replace(/\D/g, '') + decimals.padEnd(2, '0'))
    return [{ before, after, group, point, decimals, hundredths }]
  })
  const step = evenStep(figures.map(({ hundredths }) => hundredths))
  if (!step || figures.length < labels.length) return undefined
  const { before, after, group } = figures[figures.length - 1]
  const singular = after.replace(PLURAL_ENDING, '')
  const alike = figures.every((other) => other.before === before && [after, singular].includes(other.after))
  if (!alike || !UNIT.test(after)) return undefined
  if (!before && !after && step % 100 === 0) return { type: 'count', step: step / 100 }

  const point = figures.find((figure) => figure.point)?.point ?? '.'
  const places = Math.max(...figures.map(({ decimals }) => decimals.length))
  const write = (steps: number): string => {
    const amount = steps * step
    const whole = String(Math.floor(amount / 100)).replace(/\B(?=(?:\d{3})+$)/g, group)
    const fraction =
      amount % 100 === 0
        ? ''
        : point +
          String(amount % 100)
            .padStart(2, '0')
            .slice(0, places)
    return before + whole + fraction + (amount === 100 ? singular : after)
  }
  return { type: 'figure', write }
}
