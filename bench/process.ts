import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packageRoot } from '@/node/resources'

export const GRIDWRIGHT = join(packageRoot(), 'bin/gridwright.js')

/** Runs Node to its end, and gives the time by the clock. Throws if it fails. */
export function runNode(args: readonly string[]): { ms: number; stdout: string; stderr: string } {
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { maxBuffer: Infinity })
  const ms = performance.now() - start
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${String(status)}:\n${String(stderr)}`)
  return { ms, stdout: String(stdout), stderr: String(stderr) }
}

/** The most memory that Node holds when it runs with these arguments. */
export function peakMegabytesOf(args: readonly string[]): string {
  const { stderr } = runNode(['--require', join(packageRoot(), 'bench/peak.cjs'), ...args])
  return (Number(/peak (\d+)$/.exec(stderr)?.[1]) / 1000).toFixed(0)
}

export function inScratchFolder(work: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'gridwright-bench-'))
  try {
    work(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
