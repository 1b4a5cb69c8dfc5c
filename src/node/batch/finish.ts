import { readdir, rename, rm, writeFile } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import type { BatchReport } from '@/documents/batch-report'
import type { Claim } from './claim'
import type { Journal } from './journal'
import type { Output } from './output'
import { writeVolume, type VolumeSplit } from './volumes'

const PART = '.part'

export interface Ending {
  readonly output: Output
  readonly claim: Claim
  readonly journal: Journal
  readonly split: VolumeSplit
  readonly report: (volumes: BatchReport['volumes']) => BatchReport
}

/**
 * Writes every file in the work folder and only then moves them into place, so none is ever seen half-written.
 * The journal goes last: a run that is cut off before that is finished again from it.
 */
export async function finishRun({ output, claim, journal, split, report }: Ending): Promise<BatchReport> {
  const paths = output.volumes(split.counts.length)
  const partOf = (path: string): string => join(output.workFolder, basename(path) + PART)
  const entries = journal.entries()
  try {
    const volumes: BatchReport['volumes'] = []
    for (const [index, puzzles] of split.counts.entries()) {
      const contentHash = await writeVolume(partOf(paths[index]), split.headerOf(index), puzzles, entries)
      volumes.push({ file: basename(paths[index]), puzzles, contentHash })
    }
    const written = report(volumes)
    await writeFile(partOf(output.report), `${JSON.stringify(written, null, 2)}\n`, { flush: true })

    claim.check()
    for (const path of [...paths, output.report]) await rename(partOf(path), path)
    // Volumes of an earlier run would pass for part of this one. A run that made nothing replaces nothing.
    const own = new Set(paths.map((path) => resolve(path)))
    for (const path of paths.length > 0 ? await output.existingBundles() : []) {
      if (!own.has(resolve(path))) await rm(path)
    }
    await rm(journal.path)
    return written
  } finally {
    await entries.return(undefined)
    const parts = (await readdir(output.workFolder)).filter((name) => name.endsWith(PART))
    for (const name of parts) await rm(join(output.workFolder, name))
  }
}
