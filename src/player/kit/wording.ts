import type { InjectionKey } from 'vue'
import type { Wording } from '@/core/play'

/** How a board gets `Kind.wording`: the studio asks the kind, and the web player what its export stored. */
export const WORDING: InjectionKey<(puzzle: { readonly kind: string }) => Wording | undefined> =
  Symbol('wording')
