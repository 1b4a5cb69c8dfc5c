/**
 * A store whose inner loops run in WebAssembly. Each lexicon has one memory: a little scratch, a copy of each bucket
 * that has been used, and then the sets of one store. Searches take turns, so a store that finds another's sets
 * there moves them out to plain memory and its own back in. Nothing is left to free when a search is dropped.
 */
import { LANES, type Lexicon, type LengthBucket } from '../lexicon'
import { Store } from './store'
import bytes from './word-sets.as'

const PAGE = 1 << 16
const SCRATCH = 4 * LANES

interface Kernels {
  readonly memory: WebAssembly.Memory
  readonly filterBits: (
    from: number,
    to: number,
    row: number,
    blocks: number,
    kept: number,
    dropped: number,
  ) => void
  readonly lettersInBits: (from: number, row: number, blocks: number, possible: number) => number
  readonly sizeOfBits: (from: number, blocks: number) => number
  readonly listBits: (from: number, blocks: number, to: number) => void
  readonly filterList: (
    from: number,
    size: number,
    to: number,
    column: number,
    length: number,
    letters: number,
  ) => number
  readonly lettersInList: (
    from: number,
    size: number,
    column: number,
    length: number,
    possible: number,
  ) => number
}

class Heap {
  /** Byte addresses, by the length of a bucket's words. */
  readonly masks: number[] = []
  readonly lanes: number[] = []
  /** Where the sets begin. */
  base = SCRATCH
  tenant: Store | undefined

  constructor(readonly kernels: Kernels) {}

  /** The memory from `base` on, with room for at least this many integers. Earlier views of it go blank. */
  sets(count: number): Int32Array<ArrayBuffer> {
    const { memory } = this.kernels
    const lacking = this.base + 4 * count - memory.buffer.byteLength
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE))
    return new Int32Array(memory.buffer, this.base)
  }

  shelve({ length, masks, lanes }: LengthBucket): void {
    if (length in this.masks) return
    const room = this.sets(masks.length + lanes.length / 4 + 8)
    room.set(masks)
    this.masks[length] = this.base
    this.lanes[length] = this.base + masks.byteLength
    new Uint8Array(room.buffer).set(lanes, this.lanes[length])
    this.base = 16 * Math.ceil((this.lanes[length] + lanes.length) / 16)
  }
}

class SimdStore extends Store {
  private readonly kernels: Kernels

  constructor(
    private readonly heap: Heap,
    private readonly buckets: readonly LengthBucket[],
  ) {
    super()
    this.kernels = heap.kernels
  }

  protected override claim(): void {
    const { heap } = this
    if (heap.tenant === this) return
    if (heap.tenant) heap.tenant.data = heap.tenant.data.slice(0, heap.tenant.top)
    heap.tenant = this
    for (const bucket of this.buckets) heap.shelve(bucket)
    const own = this.data
    this.data = heap.sets(own.length)
    this.data.set(own)
  }

  protected override enlarged(count: number): Int32Array<ArrayBuffer> {
    return this.heap.sets(count)
  }

  override filterBits(
    from: number,
    to: number,
    bucket: LengthBucket,
    position: number,
    kept: number,
    dropped: number,
  ): void {
    this.kernels.filterBits(
      this.at(from),
      this.at(to),
      this.row(bucket, position),
      bucket.blocks,
      kept,
      dropped,
    )
  }

  override lettersInBits(from: number, bucket: LengthBucket, position: number, possible: number): number {
    return this.kernels.lettersInBits(this.at(from), this.row(bucket, position), bucket.blocks, possible)
  }

  override filterList(
    from: number,
    size: number,
    to: number,
    { length }: LengthBucket,
    position: number,
    letters: number,
  ): number {
    return this.kernels.filterList(
      this.at(from),
      size,
      this.at(to),
      this.heap.lanes[length] + position,
      length,
      letters,
    )
  }

  override lettersInList(
    from: number,
    size: number,
    { length }: LengthBucket,
    position: number,
    possible: number,
  ): number {
    return this.kernels.lettersInList(
      this.at(from),
      size,
      this.heap.lanes[length] + position,
      length,
      possible,
    )
  }

  protected override sizeOfBits(from: number, blocks: number): number {
    return this.kernels.sizeOfBits(this.at(from), blocks)
  }

  protected override listBits(from: number, blocks: number, to: number): void {
    this.kernels.listBits(this.at(from), blocks, this.at(to))
  }

  private at(place: number): number {
    return this.heap.base + 4 * place
  }

  private row({ length, blocks }: LengthBucket, position: number): number {
    return this.heap.masks[length] + 4 * position * LANES * blocks
  }
}

const heaps = new WeakMap<Lexicon, Heap | undefined>()
let compiled: WebAssembly.Module | undefined

/** A plain store, which gives the same results, where WebAssembly is missing, forbidden or has no SIMD. */
export function storeFor(lexicon: Lexicon, buckets: readonly LengthBucket[]): Store {
  if (!heaps.has(lexicon)) heaps.set(lexicon, newHeap())
  const heap = heaps.get(lexicon)
  return heap ? new SimdStore(heap, buckets) : new Store()
}

function newHeap(): Heap | undefined {
  try {
    compiled ??= new WebAssembly.Module(bytes)
    const exports: object = new WebAssembly.Instance(compiled).exports
    return new Heap(exports as Kernels)
  } catch {
    return undefined
  }
}
