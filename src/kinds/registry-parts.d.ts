// One part of every kind, by the kind's id. `scripts/build/kind-parts.ts` makes these modules.

declare module '@/kinds/registry?outline' {
  import type { Manifest } from '@/kinds/manifest'
  const parts: Readonly<Record<string, Manifest['outline']>>
  export default parts
}

declare module '@/kinds/registry?rules' {
  import type { Manifest } from '@/kinds/manifest'
  const parts: Readonly<Record<string, Manifest['rules']>>
  export default parts
}

declare module '@/kinds/registry?cli' {
  import type { Manifest } from '@/kinds/manifest'
  const parts: Readonly<Record<string, Manifest['cli']>>
  export default parts
}

declare module '@/kinds/registry?editor' {
  import type { Manifest } from '@/kinds/manifest'
  const parts: Readonly<Record<string, Manifest['editor']>>
  export default parts
}

declare module '@/kinds/registry?board' {
  import type { Manifest } from '@/kinds/manifest'
  const parts: Readonly<Record<string, Manifest['board']>>
  export default parts
}

declare module '@/kinds/registry?print' {
  import type { Manifest } from '@/kinds/manifest'
  const parts: Readonly<Record<string, Manifest['print']>>
  export default parts
}
