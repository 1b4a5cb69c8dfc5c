import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packageRoot } from '@/node/resources'

export const KERNELS_FILE = join(packageRoot(), 'src/kinds/crossword/engine/fill/kernels.json')

/**
 * The filler's WebAssembly module, as the JSON list of bytes that the engine imports. AssemblyScript's types would
 * change TypeScript's own, so its compiler runs as a command, and its source is not named `.ts` until then.
 */
export function compileKernels(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gridwright-kernels-'))
  try {
    copyFileSync(join(packageRoot(), 'scripts/kernels/word-sets.as'), join(folder, 'word-sets.ts'))
    const compiler = join(packageRoot(), 'node_modules/assemblyscript/bin/asc.js')
    const flags = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert', '-o', 'kernels.wasm']
    execFileSync(process.execPath, [compiler, 'word-sets.ts', ...flags], { cwd: folder })
    return `${JSON.stringify(Array.from(readFileSync(join(folder, 'kernels.wasm'))))}\n`
  } finally {
    rmSync(folder, { recursive: true })
  }
}
