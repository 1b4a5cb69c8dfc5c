import type { AnyPuzzle } from '@/core/kind'
import prints from '@/kinds/registry?print'
import type { KindPrint } from './contract'

export function printOf({ kind }: AnyPuzzle): KindPrint {
  return prints[kind]
}
