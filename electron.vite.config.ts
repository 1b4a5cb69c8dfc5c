import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { licenses } from './scripts/build/licenses.ts'
import { resolve, sourcePlugins } from './vite.shared.config.ts'

/** Lets the page of `npm run dev` hear of edits. */
const allowHotReload: Plugin = {
  name: 'allow-hot-reload',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace("default-src 'none';", "$& connect-src 'self';"),
}

export default defineConfig({
  main: {
    resolve,
    plugins: [sourcePlugins(), licenses('main')],
    build: {
      rolldownOptions: {
        input: {
          main: 'electron/main.ts',
          'job-process': 'electron/processes/job-process.ts',
          batch: 'electron/processes/batch.ts',
          worker: 'src/cli/worker.ts',
        },
      },
    },
  },
  preload: {
    resolve,
    plugins: [sourcePlugins(), licenses('preload')],
    // A sandboxed preload must be one CommonJS file.
    build: { rolldownOptions: { input: { preload: 'electron/preload.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'src/studio',
    resolve,
    plugins: [sourcePlugins(), vue(), licenses('renderer'), allowHotReload],
    build: {
      minify: true,
      // Monaco is one large chunk, loaded when it is first shown.
      chunkSizeWarningLimit: 5000,
      rolldownOptions: {
        input: `${import.meta.dirname}/src/studio/index.html`,
        // Each file is a round trip through the main process, so what the first screen needs is one script.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
})
