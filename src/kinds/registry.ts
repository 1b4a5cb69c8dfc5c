import { manifest as crossword } from './crossword/manifest'
import type { Manifest } from './manifest'
import { manifest as math } from './math/manifest'
import { manifest as zebra } from './zebra/manifest'

/** Every kind by its id, in the order that users see. Import one part of them all, as `@/kinds/registry?editor`. */
export default { zebra, math, crossword } satisfies Record<string, Manifest>
