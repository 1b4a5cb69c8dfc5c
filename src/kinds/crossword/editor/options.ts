import { t } from '@/studio/widgets/i18n'
import { SYMMETRIES, type Symmetry } from '../rules/model'

interface Option<T> {
  readonly value: T
  readonly label: string
}

export function symmetryOptions(): Option<Symmetry>[] {
  return SYMMETRIES.map((value) => ({ value, label: t(`crossword-symmetry-${value}`) }))
}

/** The whole numbers of a range, and the current value too if it lies outside. */
export function numberOptions(min: number, max: number, current: number = min): Option<number>[] {
  const range = Array.from({ length: max - min + 1 }, (_, index) => min + index)
  return [...new Set([...range, current])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: String(value) }))
}

export function textOf({ target }: Event): string {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement ? target.value : ''
}
