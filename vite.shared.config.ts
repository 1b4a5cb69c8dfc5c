import type { Plugin } from 'vite'
import { assemblyScript } from './scripts/build/assembly-script.ts'
import { kindParts } from './scripts/build/kind-parts.ts'

const root = import.meta.dirname

export const resolve = {
  alias: {
    '@': `${root}/src`,
    // Under Node, this part of fontkit reads a file that lies beside it, which a bundle would leave behind.
    '#binary-trie': `${root}/node_modules/unicode-properties/binaryTrie.browser.js`,
    // Its build for Node declares `require`, and so does electron-vite in the same chunk.
    fflate: `${root}/node_modules/fflate/esm/browser.js`,
  },
}

/** What our source needs, in every build and in the tests. */
export function sourcePlugins(): Plugin[] {
  return [kindParts(), assemblyScript()]
}
