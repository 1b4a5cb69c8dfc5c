import { existsSync, readdirSync } from 'node:fs'
import { defineConfig, type UserConfig } from 'vite'
import { licenses } from './scripts/build/licenses.ts'
import { resolve, sourcePlugins } from './vite.shared.config.ts'

const cliEntries = { gridwright: 'src/cli/main.ts', worker: 'src/cli/worker.ts' }

/** The benchmarks, and each `scripts/NAME/main.ts` as `out/tools/NAME.js`. */
function toolEntries(): Record<string, string> {
  const scripts = readdirSync('scripts').filter((name) => existsSync(`scripts/${name}/main.ts`))
  const entries = scripts.map((name): [string, string] => [name, `scripts/${name}/main.ts`])
  return { bench: 'bench/main.ts', ...Object.fromEntries(entries) }
}

const tools: UserConfig = {
  resolve,
  plugins: sourcePlugins(),
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/tools',
    rolldownOptions: { input: toolEntries(), output: { chunkFileNames: '[name]-[hash].js' } },
  },
}

// It carries its libraries, so that installing the package fetches none.
const cli: UserConfig = {
  resolve,
  plugins: [sourcePlugins(), licenses('cli')],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    minify: true,
    rolldownOptions: { input: cliEntries, output: { chunkFileNames: '[name]-[hash].js' } },
  },
}

// Builds what runs in plain Node.
export default defineConfig(({ mode }) => (mode === 'tools' ? tools : cli))
