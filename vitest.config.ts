import { readdirSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { sourcePlugins } from './vite.shared.config.ts'

const files = ['src', 'electron', 'bench', 'scripts']
  .flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => `${root}/${name}`),
  )
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => path.replaceAll('\\', '/'))
const mocking = files.filter((path) => /\bvi\.(mock|stub|resetModules)/.test(readFileSync(path, 'utf8')))

// Loading the engines and the word list afresh for each file takes longer than the tests do. So only a file
// that replaces a module or a global gets modules of its own.
export default defineConfig({
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  plugins: sourcePlugins(),
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'shared', include: files, exclude: mocking, isolate: false } },
      { extends: true, test: { name: 'isolated', include: mocking } },
    ],
  },
})
