import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import asc from 'assemblyscript/asc'
import { packageRoot } from '@/node/resources'

export const KERNELS_FILE = join(packageRoot(), 'src/kinds/crossword/engine/fill/kernels.json')

/** The filler's WebAssembly module, as the JSON list of bytes that the engine imports. */
export async function compileKernels(): Promise<string> {
  const source = readFileSync(join(packageRoot(), 'scripts/kernels/word-sets.as'), 'utf8')
  const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], noAssert: true }
  const { error, stderr, binary } = await asc.compileString(source, options)
  if (error ?? !binary) throw new Error(stderr.toString())
  return `${JSON.stringify(Array.from(binary ?? []))}\n`
}
