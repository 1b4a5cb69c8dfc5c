// The filler's inner loops in AssemblyScript, 128 bits at a time. Each gives just what its namesake in
// `word-sets.ts` gives. Places are byte addresses: `row` is where the 32 masks of one position begin, and
// `column` is where the first word's lane at that position lies.

/** Where the masks of the letters in hand are listed. The rest of the memory is laid out by the caller. */
const PICKED: usize = 0;

export function filterBits(from: usize, to: usize, row: usize, blocks: i32, kept: i32, dropped: i32): void {
  const bytes = <usize>blocks << 2;
  const keeping = popcnt(kept) <= popcnt(dropped);
  let end = PICKED;
  for (let left = keeping ? kept : dropped; left != 0; left &= left - 1, end += 4) {
    store<usize>(end, row + <usize>ctz(left) * bytes);
  }
  const flip: i32 = keeping ? 0 : -1;
  const flips = i32x4.splat(flip);
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    let low = i32x4.splat(0);
    let high = low;
    for (let picked = PICKED; picked < end; picked += 4) {
      const mask = load<usize>(picked) + at;
      low = v128.or(low, v128.load(mask));
      high = v128.or(high, v128.load(mask, 16));
    }
    v128.store(to + at, v128.and(v128.load(from + at), v128.xor(low, flips)));
    v128.store(to + at, v128.and(v128.load(from + at, 16), v128.xor(high, flips)), 16);
  }
  for (; at < bytes; at += 4) {
    let any = 0;
    for (let picked = PICKED; picked < end; picked += 4) any |= load<i32>(load<usize>(picked) + at);
    store<i32>(to + at, load<i32>(from + at) & (any ^ flip));
  }
}

function meets(a: usize, b: usize, bytes: usize): bool {
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    const low = v128.and(v128.load(a + at), v128.load(b + at));
    const high = v128.and(v128.load(a + at, 16), v128.load(b + at, 16));
    if (v128.any_true(v128.or(low, high))) return true;
  }
  for (; at < bytes; at += 4) if (load<i32>(a + at) & load<i32>(b + at)) return true;
  return false;
}

export function lettersInBits(from: usize, row: usize, blocks: i32, possible: i32): i32 {
  const bytes = <usize>blocks << 2;
  let found = 0;
  for (let left = possible; left != 0; left &= left - 1) {
    if (meets(from, row + <usize>ctz(left) * bytes, bytes)) found |= left & -left;
  }
  return found;
}

export function sizeOfBits(from: usize, blocks: i32): i32 {
  const end = from + (<usize>blocks << 2);
  let size: i64 = 0;
  let at = from;
  for (; at + 8 <= end; at += 8) size += popcnt(load<i64>(at));
  return <i32>size + (at < end ? popcnt(load<i32>(at)) : 0);
}

export function listBits(from: usize, blocks: i32, to: usize): void {
  for (let block = 0; block < blocks; block += 2) {
    const at = from + (<usize>block << 2);
    for (let bits = block + 1 < blocks ? load<u64>(at) : <u64>load<u32>(at); bits != 0; bits &= bits - 1, to += 4) {
      store<i32>(to, (block << 5) + <i32>ctz(bits));
    }
  }
}

export function filterList(from: usize, size: i32, to: usize, column: usize, length: i32, letters: i32): i32 {
  let end = to;
  for (let at = from, last = from + (<usize>size << 2); at < last; at += 4) {
    const word = load<i32>(at);
    store<i32>(end, word);
    end += ((letters >>> <i32>load<u8>(column + word * length)) & 1) << 2;
  }
  return <i32>(end - to) >> 2;
}

export function lettersInList(from: usize, size: i32, column: usize, length: i32, possible: i32): i32 {
  let found = 0;
  for (let at = from, last = from + (<usize>size << 2); at < last && found != possible; at += 4) {
    found |= 1 << <i32>load<u8>(column + load<i32>(at) * length);
  }
  return found;
}
