/** How many results may wait for a slow one before them, for each worker, so that they do not fill memory. */
const WAITING_PER_WORKER = 128

/** Numbered jobs. What the reader makes of one result may decide how many more there are. */
export interface Series<Worker, Result> {
  /** The number of the first job, if it is not 0. */
  readonly first?: number
  /** The jobs below this number may be started, now that the reader has had all below `taken`. */
  horizon(taken: number): number
  /** The signal says that the result is no longer wanted. */
  run(index: number, worker: Worker, signal: AbortSignal): Promise<Result>
}

export interface PoolOptions {
  /** With more than one, a worker never waits for its next job. */
  readonly jobsPerWorker?: number
  /** Ends the results early. */
  readonly signal?: AbortSignal
}

/** The jobs of one series that are under way, or waiting for the reader. */
interface Lane<Result> {
  taken: number
  readonly jobs: Promise<Result>[]
  /** One for each worker, since Node warns of a signal that has many listeners. */
  readonly stops: Map<number, AbortController>
}

/**
 * Shares jobs among workers, and gives their results in order, whichever finishes first; a failure too is thrown in
 * its turn. `unfinished` lists the series that the reader still wants, and is asked again after each result. Results
 * come from the first, and idle workers get ahead with the others. It ends when the first has no more to give.
 */
export async function* inOrder<Worker, Result>(
  workers: readonly Worker[],
  unfinished: () => Iterable<Series<Worker, Result>>,
  { jobsPerWorker = 1, signal }: PoolOptions = {},
): AsyncGenerator<Result> {
  const lanes = new Map<Series<Worker, Result>, Lane<Result>>()
  const loads = workers.map(() => 0)
  let isOver = signal?.aborted ?? false
  let wake = (): void => undefined

  function laneOf(series: Series<Worker, Result>): Lane<Result> {
    const lane = lanes.get(series) ?? { taken: series.first ?? 0, jobs: [], stops: new Map() }
    lanes.set(series, lane)
    return lane
  }

  // Earlier series come first, so the job that everything waits for always has room.
  function dispatch(): void {
    let room = WAITING_PER_WORKER * workers.length
    for (const series of unfinished()) {
      if (isOver || room <= 0) return
      const { taken, jobs, stops } = laneOf(series)
      const wanted = Math.min(series.horizon(taken) - taken, room)
      while (jobs.length < wanted) {
        const idlest = loads.indexOf(Math.min(...loads))
        if (loads[idlest] >= jobsPerWorker) return
        loads[idlest]++
        const stop = stops.get(idlest) ?? new AbortController()
        stops.set(idlest, stop)
        const result = series.run(taken + jobs.length, workers[idlest], stop.signal)
        const release = (): void => {
          loads[idlest]--
          dispatch()
          wake()
        }
        result.then(release, release)
        jobs.push(result)
      }
      room -= jobs.length
    }
  }

  function end(): void {
    isOver = true
    for (const lane of lanes.values()) cancel(lane)
    wake()
  }

  signal?.addEventListener('abort', end)
  try {
    for (let series = firstOf(unfinished()); series && !isOver;) {
      dispatch()
      const lane = laneOf(series)
      if (lane.jobs.length === 0) {
        if (series.horizon(lane.taken) <= lane.taken) return
        await new Promise<void>((resolve) => (wake = resolve))
        continue
      }
      yield await lane.jobs[0]
      // Not sooner: the next jobs may depend on what the reader has made of this result.
      void lane.jobs.shift()
      lane.taken++
      const next = firstOf(unfinished())
      if (next !== series) cancel(lane)
      series = next
    }
  } catch (error) {
    if (!signal?.aborted) throw error
  } finally {
    signal?.removeEventListener('abort', end)
    end()
  }
}

function cancel({ stops }: Lane<unknown>): void {
  for (const stop of stops.values()) stop.abort()
}

function firstOf<T>([first]: Iterable<T>): T | undefined {
  return first
}
