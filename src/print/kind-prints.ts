import type { AnyPuzzle } from '@/core/kind'
import type { KindPrint } from './contract'

const prints = import.meta.glob<KindPrint>('../kinds/*/print/index.ts', { import: 'print', eager: true })

export function printOf({ kind }: AnyPuzzle): KindPrint {
  return prints[`../kinds/${kind}/print/index.ts`]
}
