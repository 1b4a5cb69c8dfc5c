/** How far the lanes may run ahead of the reader, so that one slow item does not fill memory. */
const LOOKAHEAD = 256

/** Works through the items on several lanes, one item a lane at a time, and gives the results in the items' order. */
export async function* inOrder<Item, Lane, Result>(
  items: readonly Item[],
  lanes: readonly Lane[],
  work: (item: Item, lane: Lane) => Promise<Result>,
): AsyncGenerator<Result> {
  const idle = lanes.toReversed()
  const results: Promise<Result>[] = []
  let started = 0
  let reading = true

  function dispatch(): void {
    while (reading && started < items.length && results.length < LOOKAHEAD) {
      const lane = idle.pop()
      if (lane === undefined) return
      const result = work(items[started++], lane)
      const release = (): void => {
        idle.push(lane)
        dispatch()
      }
      // A failure is thrown to the reader when its turn comes.
      result.then(release, release)
      results.push(result)
    }
  }

  try {
    dispatch()
    for (let next = results.shift(); next; next = results.shift()) {
      yield await next
      dispatch()
    }
  } finally {
    reading = false
  }
}
