import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'

const MODULES = resolve('node_modules')
const COMPILER = join(MODULES, 'assemblyscript')
const CACHE = join(MODULES, '.cache/assemblyscript')
const FLAGS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert']

/** Importing an `.as` file gives the bytes of its WebAssembly. Compiling takes seconds, so they are cached. */
export function assemblyScript(): Plugin {
  return {
    name: 'assembly-script',
    load: {
      filter: { id: /\.as$/ },
      handler(id) {
        const source = readFileSync(id, 'utf8')
        const inputs = [source, FLAGS, readFileSync(join(COMPILER, 'package.json'), 'utf8')]
        const cached = join(
          CACHE,
          `${createHash('sha256').update(JSON.stringify(inputs)).digest('hex')}.wasm`,
        )
        if (!existsSync(cached)) compile(source, cached)
        return `export default new Uint8Array([${readFileSync(cached).join(',')}])`
      },
    },
  }
}

// AssemblyScript's types would change TypeScript's own, so it runs as a command, and only it sees the name `.ts`.
function compile(source: string, target: string): void {
  mkdirSync(CACHE, { recursive: true })
  const folder = mkdtempSync(`${target}.`)
  try {
    writeFileSync(join(folder, 'module.ts'), source)
    const command = [join(COMPILER, 'bin/asc.js'), 'module.ts', ...FLAGS, '-o', 'module.wasm']
    execFileSync(process.execPath, command, { cwd: folder })
    renameSync(join(folder, 'module.wasm'), target)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
