const WIDTH = 4
const LAST = 32 * WIDTH - 1

/**
 * For each slot, the set of decisions that narrowed it, a bit per level. A dead end goes back to the latest of
 * them, past decisions that were made elsewhere in the grid. The last bit stands for all deeper levels too.
 */
export class Blame {
  static readonly WIDTH = WIDTH
  /** The decisions behind the latest dead end. */
  private readonly held = new Int32Array(WIDTH)

  constructor(private readonly sets: Int32Array) {}

  add(slot: number, level: number): void {
    const bit = Math.min(level, LAST)
    this.sets[slot * WIDTH + (bit >>> 5)] |= 1 << bit
  }

  inherit(slot: number, from: number): void {
    const { sets } = this
    for (let part = 0; part < WIDTH; part++) sets[slot * WIDTH + part] |= sets[from * WIDTH + part]
  }

  includes(slot: number, level: number): boolean {
    const bit = Math.min(level, LAST)
    return (this.sets[slot * WIDTH + (bit >>> 5)] & (1 << bit)) !== 0
  }

  /** Gives the latest decision behind a slot's dead end, or 0 if there is none, and holds the others. */
  culprit(slot: number, level: number): number {
    const { held } = this
    let latest = 0
    for (let part = 0; part < WIDTH; part++) {
      held[part] = this.sets[slot * WIDTH + part]
      if (held[part] !== 0) latest = 32 * part + 31 - Math.clz32(held[part])
    }
    if (latest === LAST && level > LAST) return level
    held[latest >>> 5] &= ~(1 << latest)
    return latest
  }

  /** For a dead end that every decision had a part in: gives the latest, and holds the others. */
  everyone(level: number): number {
    for (let part = 0; part < WIDTH; part++) {
      const below = Math.max(0, level - 32 * part)
      this.held[part] = below >= 32 ? -1 : ~(-1 << below)
    }
    return level
  }

  /** The held decisions are why the culprit's slot loses the choice that it made. */
  passOn(slot: number): void {
    for (let part = 0; part < WIDTH; part++) this.sets[slot * WIDTH + part] |= this.held[part]
  }
}
