import { computed, type ComputedRef } from 'vue'
import { printOptionsSchema, type PrintOptions } from '@/print/options'
import type { PublishRequest } from '@/publish/tasks'
import { usePublishing, type Publishable } from '../publishing'

export type PrintRequest = PublishRequest & { readonly options: PrintOptions }

/** The options that are kept for a target, in the request that they make. */
export function usePrintRequest(
  target: string,
  subject: () => Publishable,
): { request: ComputedRef<PrintRequest>; choose: (change: Partial<PrintOptions>) => void } {
  const publishing = usePublishing()
  const options = computed(
    () =>
      printOptionsSchema.safeParse(publishing.imprint.targets?.[target]).data ?? printOptionsSchema.parse({}),
  )
  return {
    request: computed(() => ({ ...subject().request, options: options.value })),
    choose: (change) => publishing.remember(target, { ...options.value, ...change }),
  }
}
