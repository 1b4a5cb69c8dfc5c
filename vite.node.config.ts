import { existsSync, readdirSync } from 'node:fs'
import { defineConfig } from 'vite'
import { licenses } from './scripts/build/licenses.ts'
import { resolve } from './vite.shared.config.ts'

const cliEntries = { gridwright: 'src/cli/main.ts', worker: 'src/cli/worker.ts' }

/** The benchmarks, and each `scripts/NAME/main.ts` as `out/tools/NAME.js`. */
function toolEntries(): Record<string, string> {
  const scripts = readdirSync('scripts').filter((name) => existsSync(`scripts/${name}/main.ts`))
  const entries = scripts.map((name): [string, string] => [name, `scripts/${name}/main.ts`])
  return { bench: 'bench/main.ts', ...Object.fromEntries(entries) }
}

// Builds what runs in plain Node. The command line carries its libraries, so that it starts fast.
export default defineConfig(({ mode }) => ({
  resolve,
  plugins: mode === 'tools' ? [] : [licenses('cli')],
  ssr: mode === 'tools' ? {} : { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: mode === 'tools' ? 'out/tools' : 'out/cli',
    rolldownOptions: {
      input: mode === 'tools' ? toolEntries() : cliEntries,
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
}))
