import { readdir, stat } from 'node:fs/promises'
import { basename, extname, join } from 'node:path'
import type { Assets } from '@/core/kind/assets'
import { audit, differs } from '@/core/play/audit'
import { InputError, message, reasonOf } from '@/core/messages'
import { rebuild } from '@/core/generation/rebuild'
import { finish } from '@/core/work'
import { readCase, type Case } from '@/documents/played/cases'
import { readRecords } from '@/documents/read'
import type { GoodRecord } from '@/documents/records'
import { holdsCode } from '@/documents/played/report-code'
import { traceGame, withTraced } from '@/documents/played/tracing'
import { AssetStore } from '@/jobs/asset-store'
import { holdsEngineReport, readEngineReport } from '@/jobs/engine-report'
import { kinds } from '@/kinds'
import { naming } from '@/node/files'
import { readResource } from '@/node/resources'
import { cliOf } from '../kind-clis'
import type { Shell } from '../kit/contract'
import { readWith } from '../read-file'
import { replayEngineReport } from './engine-report'
import { replayJson, replayLines } from './transcript'

const CODE_SHOWN = 12

/** Replays each file, folder or code in order. A bad one is reported in its place, and the rest go on. */
export async function replayAll(
  shell: Shell,
  reports: readonly string[],
  bundles: readonly string[],
  json: boolean,
): Promise<void> {
  const assets = new AssetStore(readResource)
  const known: GoodRecord[][] = []
  for (const file of bundles) {
    const records = await readWith(shell, file, (text) =>
      readRecords(kinds, text, basename(file, extname(file))),
    )
    known.push(records.filter((record) => record.type === 'good'))
  }

  async function attempt(file: string, action: () => Promise<void>): Promise<void> {
    try {
      await action()
    } catch (error) {
      shell.setStatus(2)
      if (json) shell.print(JSON.stringify({ id: file, file, error: shell.t(reasonOf(error)) }))
      shell.note(shell.t('cli-error', { detail: reasonOf(error) }))
    }
  }

  async function replay(file: string, text: string): Promise<void> {
    try {
      if (holdsEngineReport(text)) await replayEngineReport(shell, file, readEngineReport(text), json)
      else answer(shell, file, readCase(kinds, text), known.flat(), assets, json)
    } catch (error) {
      throw new InputError(message('place', { place: file, detail: reasonOf(error) }))
    }
  }

  for (const report of reports) {
    const name = holdsCode(report) ? `${report.slice(0, CODE_SHOWN)}…` : report
    await attempt(name, async () => {
      if (holdsCode(report)) await replay(name, report)
      else
        for (const file of await filesAt(report)) {
          await attempt(file, async () => replay(file, await shell.readText(file)))
        }
    })
  }
}

/** A folder stands for the cases in it and below it. Notes and hidden files may lie among them. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path]
  return naming(path, async () => {
    const names = await readdir(path, { recursive: true })
    const cases = names.filter((name) => /\.(json|gridwright-\w+)$/i.test(name) && !/(^|[\\/])\./.test(name))
    if (cases.length === 0) throw new InputError(message('replay-empty-folder'))
    return cases.sort().map((name) => join(path, name))
  })
}

function answer(
  shell: Shell,
  file: string,
  found: Case,
  known: readonly GoodRecord[],
  assets: Assets,
  json: boolean,
): void {
  const { t } = shell
  if (found.type === 'played') {
    const { kind, play, puzzle, stored } = found
    const traced = traceGame(stored, known)
    const audited = finish(audit(kind, play, { ...withTraced(stored, traced), puzzle }, assets))
    if (differs(audited)) shell.setStatus(1)
    shell.print(
      json
        ? JSON.stringify({
            file,
            ...replayJson(found, audited, t),
            traced: traced && { id: traced.id, same: traced.isSame, recipe: traced.recipe },
          })
        : replayLines(file, found, audited, t, traced).join('\n'),
    )
    return
  }
  const rebuilt = finish(rebuild(found.kind, found.recipe, assets))
  if (rebuilt.type === 'failed') {
    shell.setStatus(1)
    const reason = t('recipe-not-rebuilt', { reason: rebuilt.reason })
    shell.print(json ? JSON.stringify({ file, rebuilt: false, reason }) : `${file}: ${reason}`)
  } else if (json) shell.print(JSON.stringify({ file, rebuilt: true, ...rebuilt.entry }))
  else {
    shell.print(`${file}: ${t('replay-rebuilt', { id: rebuilt.entry.id })}\n`)
    shell.print(`${cliOf(found.kind).draw({ puzzle: rebuilt.entry.puzzle }, t)}\n`)
  }
}
