import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import { licenses } from './scripts/build/licenses.ts'
import { sourcePlugins } from './vite.shared.config.ts'

const hashSource = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

/** The page, under a policy that allows its one script and its one style sheet, and nothing else. */
function pageOf(code: string, style: string): string {
  const script = code.replace(/<(?=\/script|!--)/gi, '\\x3c')
  const advice = ['en', 'es'].flatMap(
    (locale) =>
      /(?<=^web-no-script = ).*/m.exec(readFileSync(`src/player/locales/web.${locale}.ftl`, 'utf8')) ?? [],
  )
  const parts: Partial<Record<string, string>> = {
    script: `<script type="module">${script}</script>`,
    style: `<style>${style}</style>`,
    noscript: `<noscript>${advice.map((line) => `<p>${line}</p>`).join('')}</noscript>`,
    icon: `data:image/svg+xml;base64,${readFileSync('resources/icon.svg', 'base64')}`,
    hashes: `script-src ${hashSource(script)}; style-src ${hashSource(style)}`,
  }
  return readFileSync('src/player/web/page.html', 'utf8').replace(
    /(?:<!-- )?\{\{(\w+)\}\}(?: -->)?/g,
    (mark, name: string) => parts[name] ?? mark,
  )
}

/** Makes one file of the whole build. */
function onePage(): Plugin {
  return {
    name: 'one-page',
    generateBundle: {
      order: 'post',
      handler(_options, files) {
        let [code, style] = ['', '']
        for (const [name, file] of Object.entries(files)) {
          if (file.type === 'chunk') code += file.code
          else if (name.endsWith('.css')) style += Buffer.from(file.source).toString()
          else throw new Error(`The web player cannot load ${name}: it is one file`)
          Reflect.deleteProperty(files, name)
        }
        this.emitFile({ type: 'asset', fileName: 'page.html', source: pageOf(code, style) })
      },
    },
  }
}

// Builds the web player without puzzles. The command line and the studio carry it as text, so it is built first.
export default defineConfig({
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  plugins: [sourcePlugins(), vue({ features: { optionsAPI: false } }), onePage(), licenses('player')],
  build: {
    outDir: 'out/player',
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { input: 'src/player/web/main.ts', output: { codeSplitting: false } },
  },
})
