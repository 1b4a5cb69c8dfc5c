import { parseArgs } from 'node:util'
import { drawTable } from '@/cli/kit/table'
import { percentile } from '@/core/statistics'

export interface Timing {
  readonly p50: number
  readonly p99: number
  readonly worst: number
}

/** One group of benchmarks: the export `suite` of a file in `suites/`, which gives the group its name. */
export type Suite = (args: readonly string[]) => void | Promise<void>

/** Times `run` on each input, in milliseconds, after a warm-up on the first `warmUp`. `check` is not timed. */
export function timeEach<T, Result>(
  inputs: readonly T[],
  warmUp: number,
  run: (input: T) => Result,
  check?: (result: Result) => unknown,
): Timing {
  for (const input of inputs.slice(0, warmUp)) run(input)
  const times = inputs.map((input) => {
    const start = performance.now()
    const result = run(input)
    const ms = performance.now() - start
    check?.(result)
    return ms
  })
  return timingOf(times)
}

export function timingOf(times: readonly number[]): Timing {
  return { p50: percentile(times, 0.5), p99: percentile(times, 0.99), worst: percentile(times, 1) }
}

export function verdict(isMet: boolean): string {
  return isMet ? 'met' : 'MISSED'
}

export const TIMING_HEADERS = ['p50 ms', 'p99 ms', 'worst ms']

export function timingCells({ p50, p99, worst }: Timing): string[] {
  return [p50, p99, worst].map((ms) => ms.toFixed(ms < 1 ? 3 : 1))
}

export function report(title: string, rows: readonly (readonly string[])[]): void {
  console.log(`\n${title}\n${drawTable(rows)}`)
}

/** This process's CPU time so far, on all its threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** The most memory that this process has held. */
export function peakMegabytes(): number {
  return Math.round(process.resourceUsage().maxRSS / 1000)
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)))
}

export const SPREAD_HEADERS = ['p50', 'p95', 'p99', 'worst']

export function spreadCells(values: readonly number[]): string[] {
  return [0.5, 0.95, 0.99, 1].map((fraction) => percentile(values, fraction).toFixed(0))
}

export function ratioCell(value: number, base: number): string {
  return `${(value / base).toFixed(2)}×`
}

/** The parts that `--part NAME` chooses: all of them, if it is not given. */
export function chosenParts<T>(parts: Readonly<Record<string, T>>, args: readonly string[]): T[] {
  const { part } = parseArgs({ args: [...args], options: { part: { type: 'string' } }, strict: false }).values
  if (typeof part !== 'string') return Object.values(parts)
  if (!Object.hasOwn(parts, part)) throw new Error(`The parts are: ${Object.keys(parts).join(', ')}`)
  return [parts[part]]
}

/** The numbers that come before the first flag. Flags may be meant for other suites. */
export function leadingNumbers(args: readonly string[]): number[] {
  const firstFlag = args.findIndex((arg) => arg.startsWith('-'))
  return args.slice(0, firstFlag < 0 ? undefined : firstFlag).map(Number)
}

/** Whether the arguments name this size, or none. */
export function asksFor(args: readonly string[], size: number): boolean {
  const asked = leadingNumbers(args)
  return asked.length === 0 || asked.includes(size)
}
