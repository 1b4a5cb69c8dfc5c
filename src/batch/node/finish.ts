import { rm } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import type { BatchReport } from '@/documents/batch-report'
import { writeAtomically } from '@/node/write'
import type { FolderLock } from './lock'
import type { Journal } from './journal'
import type { Output } from './output'
import { writeVolume, type VolumeSplit } from './volumes'

export interface Ending {
  readonly output: Output
  readonly lock: FolderLock
  readonly journal: Journal
  readonly split: VolumeSplit
  readonly report: (volumes: BatchReport['volumes']) => BatchReport
}

/** Writes the volumes and the report. The journal goes last: a run that is cut off is finished again from it. */
export async function finishRun({ output, lock, journal, split, report }: Ending): Promise<BatchReport> {
  const paths = output.volumes(split.counts.length)
  const entries = journal.entries()
  const volumes: BatchReport['volumes'] = []
  try {
    for (const [index, puzzles] of split.counts.entries()) {
      lock.check()
      const contentHash = await writeVolume(paths[index], split.headerOf(index), puzzles, entries)
      volumes.push({ file: basename(paths[index]), puzzles, contentHash })
    }
  } finally {
    await entries.return(undefined)
  }
  lock.check()
  const written = report(volumes)
  await writeAtomically(output.report, `${JSON.stringify(written, null, 2)}\n`)

  // Volumes of an earlier run would pass for part of this one. A run that made nothing replaces nothing.
  const own = new Set(paths.map((path) => resolve(path)))
  for (const path of paths.length > 0 ? await output.existingBundles() : []) {
    if (!own.has(resolve(path))) await rm(path)
  }
  await rm(journal.path)
  return written
}
