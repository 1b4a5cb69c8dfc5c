/** Scrambles an integer, the same way on every machine. The result is not negative. */
export function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x7feb352d)
  const second = Math.imul(first ^ (first >>> 15), 0x846ca68b)
  return (second ^ (second >>> 16)) >>> 2
}

/** Sixteen times the binary logarithm of a positive integer, by straight lines between the powers of two. */
export function log16(value: number): number {
  const zeros = Math.clz32(value)
  return ((31 - zeros) << 4) + (((value << zeros) >>> 27) & 15)
}

/** Seeded draws for inner loops, cheaper than `Random`. Seed it from one. */
export class Dice {
  private state: number

  constructor(seed: number) {
    this.state = scramble(seed)
  }

  below(count: number): number {
    this.state = (this.state + 0x9e3779b9) | 0
    return scramble(this.state) % count
  }
}
