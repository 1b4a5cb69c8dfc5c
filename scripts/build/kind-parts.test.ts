import { build } from 'vite'
import { expect, it } from 'vitest'
import { resolve } from '../../vite.shared.config'
import { kindParts } from './kind-parts'

/** What a program that asks for this part imports of the kinds. */
async function importsFor(part) {
  const imported = []
  const external = (path) => /kinds[\\/]\w+([\\/]|$)/.test(path) && Boolean(imported.push(path))
  const input = `${resolve.alias['@']}/kinds/registry.ts?${part}`
  const options = { write: false, rolldownOptions: { input, external } }
  await build({ configFile: false, logLevel: 'silent', plugins: [kindParts()], build: options })
  return [...new Set(imported)].map((path) => path.split(/[\\/]/).slice(-2).join('/'))
}

it('gives a program only the part of each kind that it asks for', async () => {
  expect((await importsFor('board')).sort()).toEqual(['crossword/board', 'math/board', 'zebra/board'])
})

it('stops the build when a kind has no such part', async () => {
  await expect(importsFor('sound')).rejects.toThrow(/manifest\.ts has no part named sound/)
})
