import { z } from 'zod'
import { parseJson } from '@/documents/json'
import { parseShape } from '@/documents/shape'
import { upToDate } from '@/documents/versions'
import { taskRequestSchema } from './protocol'
import { ENGINE_FAULTS } from './watched-engine'

const HEAD = { format: 'gridwright-engine-report', formatVersion: 1 } as const

const reportSchema = z.object({
  appVersion: z.string(),
  fault: z.enum(ENGINE_FAULTS),
  /** All that the engine was working on. Any one of them may be to blame. */
  requests: z.array(taskRequestSchema).min(1),
  attachments: z.array(z.object({ hash: z.string(), text: z.string() })),
})

/** The requests on which an engine died or hung twice, with all that it takes to run them again. */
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
  return parseShape(versioned, upToDate(parseJson(text), HEAD.formatVersion))
}
