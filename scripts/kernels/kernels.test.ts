import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { compileKernels, KERNELS_FILE } from './compile'

it('ships the WebAssembly that its source compiles to (run `npm run kernels`)', () => {
  expect(readFileSync(KERNELS_FILE, 'utf8')).toBe(compileKernels())
})
