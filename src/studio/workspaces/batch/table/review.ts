import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useBatch } from '../batch-store'
import { filtered, NO_FILTER, sorted, type Order } from './table'
import { labelsOf } from './labels'

/** How the results are being looked at. It lasts through a visit to the editor. */
export const useReview = defineStore('batch-review', () => {
  const batch = useBatch()
  const tab = ref('puzzles')
  const filter = shallowRef(NO_FILTER)
  const order = shallowRef<Order>({ column: 'index', descending: false })
  watch(
    () => batch.subject,
    () => (filter.value = NO_FILTER),
  )
  const matching = computed(() => filtered(batch.rows, filter.value, labelsOf))
  return {
    tab,
    filter,
    order,
    matching,
    shown: computed(() => sorted(matching.value, order.value, labelsOf)),
  }
})
