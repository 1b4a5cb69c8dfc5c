import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { reasonOf, type Message } from '@/core/messages'

export interface Question<T> {
  /** Equal keys have equal answers, so an edit that keeps the key asks nothing. */
  readonly key: string
  /** An old answer stays on show while the next is awaited, but only within one scope. */
  readonly scope?: string
  ask(signal: AbortSignal): Promise<T>
}

export interface Latest<T> {
  readonly answer: ComputedRef<T | undefined>
  /** The answer, if there is one, is to an earlier question. */
  readonly pending: ComputedRef<boolean>
  readonly failure: ComputedRef<Message | undefined>
}

/** Remembers the answers that were used last. */
export class AnswerCache<T> {
  private readonly answers = new Map<string, T>()

  constructor(private readonly capacity: number) {}

  get(key: string): T | undefined {
    return this.answers.get(key)
  }

  keep(key: string, answer: T): void {
    this.answers.delete(key)
    this.answers.set(key, answer)
    const [oldest] = this.answers.keys()
    if (this.answers.size > this.capacity) this.answers.delete(oldest)
  }
}

/** The same answers, each only once `wait` is over. Until then the one before stays on show, as pending. */
export function delayed<T>(latest: Latest<T>, wait: () => Promise<void>): Latest<T> {
  const released: ShallowRef<T | undefined> = shallowRef(latest.answer.value)
  watch(latest.answer, async (answer) => {
    if (answer !== undefined) await wait()
    if (answer === latest.answer.value) released.value = answer
  })
  return {
    answer: computed(() => (latest.answer.value === undefined ? undefined : released.value)),
    pending: computed(() => latest.pending.value || released.value !== latest.answer.value),
    failure: latest.failure,
  }
}

interface Reply<T> {
  readonly key: string
  readonly scope?: string
  readonly answer?: T
  readonly failure?: Message
}

/** Keeps the answer to a changing question. A newer question cancels the one before, whose answer is dropped. */
export function useLatest<T>(
  source: () => Question<T> | undefined,
  cache = new AnswerCache<T>(32),
): Latest<T> {
  const question = computed(source)
  const reply = shallowRef<Reply<T>>()

  async function answer(asked: Question<T>, signal: AbortSignal): Promise<void> {
    const { key, scope } = asked
    try {
      const result = cache.get(key) ?? (await asked.ask(signal))
      cache.keep(key, result)
      if (!signal.aborted) reply.value = { key, scope, answer: result }
    } catch (error) {
      if (!signal.aborted) reply.value = { key, scope, failure: reasonOf(error) }
    }
  }

  watch(
    [() => question.value?.key, () => question.value?.scope],
    (_now, _before, onCleanup) => {
      if (!question.value) return
      const controller = new AbortController()
      let isAnswered = false
      // Aborting makes an exception, which is slow enough to be felt at each key.
      onCleanup(() => isAnswered || controller.abort())
      void answer(question.value, controller.signal).then(() => (isAnswered = true))
    },
    { immediate: true },
  )

  const shown = computed(() =>
    question.value && reply.value?.scope === question.value.scope ? reply.value : undefined,
  )
  return {
    answer: computed(() => shown.value?.answer),
    pending: computed(() => question.value !== undefined && shown.value?.key !== question.value.key),
    failure: computed(() => shown.value?.failure),
  }
}
