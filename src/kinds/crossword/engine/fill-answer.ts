import type { FillOutcome } from './fill'

export type FillAnswer = FillOutcome | { readonly status: 'cancelled' }

/** Waits for a request to the `fill` task, and answers `cancelled` if its signal stopped it. */
export async function answerOfFill(
  request: Promise<FillOutcome>,
  signal: { readonly aborted: boolean },
): Promise<FillAnswer> {
  try {
    return await request
  } catch (error) {
    if (signal.aborted) return { status: 'cancelled' }
    throw error
  }
}
