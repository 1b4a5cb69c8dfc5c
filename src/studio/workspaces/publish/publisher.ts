import type { Attachment } from '@/documents/project'
import { callerFor } from '@/jobs/runner'
import type { PublishTasks } from '@/publish/tasks'
import { ProcessRunner } from '../../jobs/process-runner'

/** Enough for a source, its answers, a bundle to compare it with, and those of an export that is still running. */
const TEXTS_KEPT = 8

let attachments: readonly Attachment[] = []
let count = 0

/** The runner that proves editions and makes their files. */
export const publisher = callerFor<PublishTasks>(new ProcessRunner('publish', () => attachments), 'publish')

/** A text goes to the runner once, and only there is it parsed. Gives the name by which requests know it. */
export function attach(text: string): string {
  const attachment = attachments.find((each) => each.text === text) ?? {
    hash: `text-${++count}`,
    name: '',
    text,
  }
  attachments = [attachment, ...attachments.filter((each) => each !== attachment)].slice(0, TEXTS_KEPT)
  return attachment.hash
}
