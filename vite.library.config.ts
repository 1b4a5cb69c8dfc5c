import { defineConfig } from 'vite'
import { declarations } from './scripts/build/declarations.ts'
import { licenses } from './scripts/build/licenses.ts'
import { sourcePlugins } from './vite.shared.config.ts'

const entry = { index: 'src/library/index.ts', node: 'src/library/node.ts' }

// Builds what other programs import. Only the entry `node` may reach Node's own modules.
export default defineConfig({
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  plugins: [sourcePlugins(), declarations(Object.values(entry)), licenses('library')],
  build: {
    outDir: 'out/library',
    target: 'es2023',
    minify: false,
    lib: { entry, formats: ['es'] },
    rolldownOptions: { external: /^node:/, checks: { bundlerTimings: false } },
  },
})
