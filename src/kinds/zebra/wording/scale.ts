import type { Axis, Riddle } from '../rules/model'
import { fold } from '../rules/spelling'
import { measureOf, type Measure } from '../themes/measure'
import type { CommonWords, Setting } from '../themes/schema'

/** How a riddle speaks of its positions. Without a measure, the setting's unit counts positions. */
export interface Scale {
  readonly setting: Setting
  readonly measure?: Measure
}

const YEAR = /\b(?:years?|born|años?|nacimiento)\b/
const AGE = /^(?:ages?|edad(?:es)?)$/
const PLURAL = /^\p{L}{2,}[^\Wsiu]s$/u

export function scaleOf(
  { axis, positions }: Pick<Riddle, 'axis' | 'positions'>,
  themed: Setting | undefined,
  common: CommonWords,
): Scale {
  const labels =
    axis?.labels ?? (themed?.axis === undefined ? undefined : themed.positions.slice(0, positions))
  if (!labels) return { setting: themed ?? common.row }
  const measure = measureOf(labels)
  const isThemes = themed?.axis !== undefined && fold(axis?.name ?? themed.axis) === fold(themed.axis)
  // A theme's own labels need not be amounts: its unit then counts them, as days or stops.
  if (isThemes && (measure ?? labels.every((label, index) => label === themed.positions[index])))
    return { setting: themed, measure }
  const setting = axis && measure && measuredSetting(axis, measure, common)
  return setting ? { setting, measure } : { setting: common.axis }
}

/** The words for an author's own axis, unless its order says as much as its amounts would. */
function measuredSetting({ name, labels }: Axis, measure: Measure, common: CommonWords): Setting | undefined {
  const along = (
    scale: keyof CommonWords['scales'],
    unit = { one: '{count}', other: '{count}' },
  ): Setting => ({
    ...common.axis,
    unit,
    relations: { ...common.axis.relations, ...common.scales[scale] },
  })
  const folded = fold(name)
  if (measure.type === 'clock') return along('time')
  if (measure.type === 'figure') return PLURAL.test(folded) ? undefined : along('quantity')
  if (AGE.test(folded)) return along('quantity', common.units.year)
  if (YEAR.test(folded) && labels.every((label) => /^\d{3,4}$/.test(label)))
    return along('time', common.units.year)
  return measure.step === 1 ? undefined : along(PLURAL.test(folded) ? 'tally' : 'quantity')
}
