import type { Work } from '@/core/work'

/** Keeps the last two results of long work: the one on show, and the one that replaces it. */
export class Recent<T> {
  private kept: { readonly key: string; readonly value: T }[] = [];

  /** `make` is not started if the same `inputs`, as JSON, have been seen. */
  *get(inputs: unknown, make: () => Work<T>): Work<T> {
    const key = JSON.stringify(inputs)
    const value = this.kept.find((each) => each.key === key)?.value ?? (yield* make())
    this.kept = [{ key, value }, ...this.kept.filter((each) => each.key !== key)].slice(0, 2)
    return value
  }
}
