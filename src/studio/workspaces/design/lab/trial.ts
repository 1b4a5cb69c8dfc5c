import type { Generated, Rejections } from '@/core/generation'
import type { AnyParams } from '@/core/kind'
import type { Message } from '@/core/messages'
import type { TaskCaller } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'

/** What one seed gave. */
export interface Trial {
  readonly rejections: Rejections
  readonly ms: number
  readonly refusal?: Message
  readonly entry?: Generated
}

/** Every run uses the same seeds, so two settings differ by the settings alone. */
function labSeed(index: number): string {
  return `lab-${index + 1}`
}

export async function runTrial(
  call: TaskCaller<CommonTasks>,
  params: AnyParams,
  index: number,
  signal: AbortSignal,
): Promise<Trial> {
  const start = performance.now()
  const result = await call('generate', { params, seed: labSeed(index), index: 0 }, signal)
  const measured = { rejections: result.rejections, ms: performance.now() - start }
  if (result.type === 'refused') return { ...measured, refusal: result.reason }
  return { ...measured, entry: result.entry }
}
