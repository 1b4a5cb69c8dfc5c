import { execFileSync } from 'node:child_process'
import type { Plugin } from 'vite'

/** V8 compiles a function at its first call, so the bytecode covers what these runs use. */
function rehearse(args: readonly string[], input = ''): string {
  const script = 'scripts/build/rehearse.cjs'
  return execFileSync(process.execPath, [script, ...args], { input, encoding: 'utf8', stdio: 'pipe' })
}

/** Leaves bytecode beside the command line's chunks, for `bin/loader.js`. */
export function bytecode(): Plugin {
  return {
    name: 'bytecode',
    writeBundle() {
      const riddle = rehearse(['generate', 'zebra', '--difficulty', 'expert', '--seed', 'rehearsal'])
      rehearse(['check', '--json', '-'], riddle)
      for (const kind of ['math', 'crossword']) rehearse(['generate', kind, '--seed', 'rehearsal'])
    },
  }
}
