import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { reasonOf } from '@/core/message'
import type { StoredEntry } from '@/documents/read-bundle'
import { Repeats, sortProofs, type Proofs, type Withheld } from '@/documents/verify-bundle'
import type { Verification } from '@/documents/verify-entry'
import { callerFor } from '@/host/engine'
import type { CommonTasks } from '@/host/tasks'
import { backgroundEngine } from '../../state/engines'

export interface Review extends Proofs {
  /** They are published all the same. */
  readonly duplicates: readonly Withheld[]
}

/** Kept across targets, so that turning from one to another does not run the gates again. */
const verified = new WeakMap<StoredEntry, Verification>()

async function verify(entry: StoredEntry, signal: AbortSignal): Promise<Verification> {
  try {
    const call = callerFor<CommonTasks>(backgroundEngine, entry.puzzle.kind)
    const verification = verified.get(entry) ?? (await call('verify', entry, signal))
    verified.set(entry, verification)
    return verification
  } catch (error) {
    return { failures: [{ check: 'rules', reason: reasonOf(error) }] }
  }
}

function reviewOf(entries: readonly StoredEntry[], verifications: readonly Verification[]): Review {
  const repeats = new Repeats()
  const duplicates = entries.flatMap(({ id, title }, at) => {
    if (verifications[at].failures.length > 0) return []
    const failures = repeats.add(id, verifications[at].fingerprint).filter(({ check }) => check === 'repeat')
    return failures.length > 0 ? [{ id, title, failures }] : []
  })
  return { ...sortProofs(entries, verifications), duplicates }
}

/** Verifies the entries in the background. The review is undefined until all are done. */
export function useReview(source: () => readonly StoredEntry[]): {
  review: ComputedRef<Review | undefined>
  done: Ref<number>
} {
  const review = shallowRef<Review>()
  const done = ref(0)
  watch(
    source,
    async (entries, _before, onCleanup) => {
      const work = new AbortController()
      onCleanup(() => work.abort())
      review.value = undefined
      const verifications: Verification[] = []
      for (const entry of entries) {
        done.value = verifications.length
        verifications.push(await verify(entry, work.signal))
        if (work.signal.aborted) return
      }
      review.value = reviewOf(entries, verifications)
    },
    { immediate: true },
  )
  return { review: computed(() => review.value), done }
}
