import { basename } from 'node:path'
import type { Command } from 'commander'
import { claimsOf } from '@/core/gates/claims'
import { message, reasonOf } from '@/core/messages'
import { readAnswers, type Answers } from '@/documents/answers'
import type { BadRecord } from '@/documents/records'
import { openForVerifying, Repeats, type FileToVerify, type Subject } from '@/publish/verify/file'
import type { Failure, Verification } from '@/publish/verify/entry'
import { callerFor, type JobRunner } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { kinds } from '@/kinds'
import { failureLine, jobsToVerify } from '../verifying'
import type { Shell } from '../kit/contract'
import { jobsFlag } from '../kit/flags'
import { readWith } from '../read-file'

interface VerifyFlags {
  readonly answersFrom?: string
  readonly recipes?: boolean
  readonly volumes?: boolean
  readonly jobs?: number
  readonly json?: boolean
}

type Result = BadRecord | (Subject & Verification)

export function addVerify(program: Command, shell: Shell): void {
  const { t } = shell
  program
    .command('verify')
    .description(t('verify-about'))
    .argument('<BUNDLE...>', t('cli-files'))
    .option('--answers-from <FILE>', t('answers-from'))
    .option('--recipes', t('verify-recipes'))
    .option('--volumes', t('verify-volumes'))
    .option('--jobs <N>', t('cli-generate-jobs'), jobsFlag)
    .option('--json', t('cli-json'))
    .action(async (files: string[], flags: VerifyFlags) => {
      const answers =
        flags.answersFrom === undefined ? undefined : await readWith(shell, flags.answersFrom, readAnswers)
      const shared = flags.volumes ? new Repeats() : undefined
      for (const file of files) {
        const opened = await open(shell, file, answers, flags)
        if (opened) await verifyFile(shell, file, opened, shared ?? new Repeats(), flags)
      }
    })
}

async function open(
  shell: Shell,
  file: string,
  answers: Answers | undefined,
  flags: VerifyFlags,
): Promise<FileToVerify | undefined> {
  try {
    return await readWith(shell, file, (text) => openForVerifying(kinds, text, basename(file), answers))
  } catch (error) {
    refuse(shell, { type: 'bad', id: basename(file), error: reasonOf(error) }, flags)
    return undefined
  }
}

function refuse(shell: Shell, { id, error }: BadRecord, { json }: VerifyFlags): void {
  shell.setStatus(2)
  if (json) shell.print(JSON.stringify({ id, error: shell.t(error) }))
  shell.note(shell.t('cli-error', { detail: error }))
}

async function examine(subject: Subject | BadRecord, runner: JobRunner, remake = false): Promise<Result> {
  if (subject.type === 'bad') return subject
  try {
    const call = callerFor<CommonTasks>(runner, subject.kind.id)
    return { ...subject, ...(await call(remake ? 'verifyRemade' : 'verify', subject.claimed)) }
  } catch (error) {
    return { type: 'bad', id: subject.id, error: reasonOf(error) }
  }
}

async function verifyFile(
  shell: Shell,
  file: string,
  opened: FileToVerify,
  repeats: Repeats,
  flags: VerifyFlags,
): Promise<void> {
  const { t } = shell
  const { subjects, contentHash } = opened
  const say = (line: string): void => (flags.json ? shell.note(line) : shell.print(line))
  let passed = 0
  let remade = 0
  let outdated = 0
  const jobs = flags.jobs ?? jobsToVerify(subjects.length)
  for await (const result of shell.inParallel(subjects, jobs, (subject, runner) =>
    examine(subject, runner, flags.recipes),
  )) {
    const { id } = result
    if (result.type === 'bad') {
      repeats.add(id)
      const detail = message('place', { place: String(id), detail: result.error })
      refuse(shell, { ...result, error: message('place', { place: file, detail }) }, flags)
      continue
    }
    const failures = [...result.failures, ...repeats.add(id, result.fingerprint)]
    const ok = failures.length === 0
    passed += Number(ok)
    remade += Number(result.remade ?? false)
    outdated += Number(ok && result.unsound.length > 0)
    if (!ok) shell.setStatus(1)
    const { changes = [] } = result
    if (flags.json) {
      const { puzzle, evidence } = result.proven ?? {}
      const named = ({ check, reason }: Failure): object => ({ check, reason: t(reason) })
      const found = { grade: evidence?.grade ?? null, ...claimsOf(puzzle, evidence), remade: result.remade }
      shell.print(
        JSON.stringify({
          id,
          ok,
          failures: failures.map(named),
          changes: changes.map(named),
          ...found,
          contentHash,
        }),
      )
    } else for (const failure of [...failures, ...changes]) shell.print(failureLine(id, failure, t))
  }
  if (contentHash === 'differs') shell.setStatus(1)
  const about = (key: string, args = {}): string => t('place', { place: file, detail: message(key, args) })
  say(about('verify-summary', { passed, total: subjects.length }))
  if (outdated > 0) say(about('verify-outdated', { count: outdated }))
  if (flags.recipes) say(about('verify-remade', { remade, total: subjects.length }))
  say(about(`verify-content-${contentHash}`))
}
