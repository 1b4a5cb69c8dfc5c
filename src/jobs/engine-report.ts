import { z } from 'zod'
import { isObject, parseJson } from '@/documents/parsing/json'
import { parseShape } from '@/documents/parsing/shape'
import { upToDate, type Migrations } from '@/documents/versions'
import { taskRequestSchema } from './protocol'
import { RUNNER_FAULTS } from './watched-runner'

const HEAD = { format: 'gridwright-engine-report', formatVersion: 2 } as const

const RENAMED_TASKS: Partial<Record<string, string>> = {
  publish: 'gates',
  sheets: 'pictures',
  sheet: 'picture',
}

const MIGRATIONS: Migrations = {
  1: ({ requests, ...rest }) => ({
    ...rest,
    requests: Array.isArray(requests) ? requests.map(renamed) : requests,
  }),
}

/** Version 1 had tasks of `print` where there are now those of `publish`. */
function renamed(request: unknown): unknown {
  if (!isObject(request) || typeof request.task !== 'string') return request
  const { kind, task, input } = request
  if (kind === 'print' && task === 'pdf' && isObject(input))
    return { kind: 'publish', task: 'make', input: { ...input, target: 'pdf' } }
  return { kind: kind === 'print' ? 'publish' : kind, task: RENAMED_TASKS[task] ?? task, input }
}

const reportSchema = z.object({
  appVersion: z.string(),
  fault: z.enum(RUNNER_FAULTS),
  /** All that the runner was working on. Any one of them may be to blame. */
  requests: z.array(taskRequestSchema).min(1),
  attachments: z.array(z.object({ hash: z.string(), text: z.string() })),
})

/** The requests on which a runner died or hung twice, with all that it takes to run them again. */
export type EngineReport = z.infer<typeof reportSchema>

/** Of the attachments it takes only those that a request names, and never their file names. */
export function writeEngineReport({ attachments, ...report }: EngineReport): string {
  const asked = JSON.stringify(report.requests)
  const needed = attachments
    .filter(({ hash }) => asked.includes(hash))
    .map(({ hash, text }) => ({ hash, text }))
  return `${JSON.stringify({ ...HEAD, ...report, attachments: needed }, null, 2)}\n`
}

/** Whether the text means to be such a report, even if it is a damaged one. */
export function holdsEngineReport(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${HEAD.format}"`).test(text)
}

export function readEngineReport(text: string): EngineReport {
  const versioned = reportSchema.extend({ formatVersion: z.literal(HEAD.formatVersion) })
  return parseShape(versioned, upToDate(parseJson(text), HEAD.formatVersion, MIGRATIONS))
}
