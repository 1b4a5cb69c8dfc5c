import type { Board } from './board'

export interface Topology {
  readonly holes: number
  /** Holes that lie in two equations. */
  readonly crossings: number
  /** Groups of holes that are linked through shared equations. */
  readonly clusters: number
  readonly 'largest-cluster': number
  /** Independent rings of holes and equations. One-unknown steps can never enter a ring. */
  readonly loops: number
}

export function topologyOf({ lines, linesOf }: Board, holes: readonly number[]): Topology {
  const unvisited = new Set(holes)
  const sizes: number[] = []
  for (const start of unvisited) {
    const cluster = new Set([start])
    for (const slot of cluster) {
      unvisited.delete(slot)
      for (const other of linesOf[slot].flatMap((line) => lines[line].slots)) {
        if (unvisited.has(other)) cluster.add(other)
      }
    }
    sizes.push(cluster.size)
  }
  const links = holes.flatMap((slot) => linesOf[slot])
  return {
    holes: holes.length,
    crossings: holes.filter((slot) => linesOf[slot].length === 2).length,
    clusters: sizes.length,
    'largest-cluster': Math.max(0, ...sizes),
    loops: links.length - holes.length - new Set(links).size + sizes.length,
  }
}
