import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  test: { include: ['{src,electron,bench,scripts}/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
})
