import { dts } from 'rolldown-plugin-dts'
import { defineConfig, type Plugin } from 'vite'
import { licenses } from './scripts/build/licenses.ts'
import { sourcePlugins } from './vite.shared.config.ts'

/** Bundling joins zod's directives to the line that they are about, where TypeScript would not heed them. */
const keepDirectives: Plugin = {
  name: 'keep-directives',
  renderChunk: { order: 'post', handler: (code) => code.replace(/\/\*\* @ts-ignore.*?\*\//g, '$&\n') },
}

// Builds what other programs import, with its declarations. Only the entry `node` may reach Node's own modules.
export default defineConfig({
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  plugins: [sourcePlugins(), dts({ eager: true }), keepDirectives, licenses('library')],
  // The declarations must reach their plugin as they are.
  oxc: { exclude: [/\.js$/, /\.d\.[cm]?ts$/] },
  build: {
    outDir: 'out/library',
    target: 'es2023',
    minify: false,
    lib: { entry: { index: 'src/library/index.ts', node: 'src/library/node.ts' }, formats: ['es'] },
    rolldownOptions: { external: /^node:/, checks: { bundlerTimings: false } },
  },
})
