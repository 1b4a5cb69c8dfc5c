import { spawn } from 'node:child_process'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { end, expect, run, test } from './support/outside'

const SETTINGS = { zebra: '4x3', math: '5', crossword: '5' }

const CONSUMER = `
import { finish, generate, hintFor, loadBundle, makeMove, math, newGame, translator } from 'gridwright'
import type { Game, MathMove, MathPuzzle } from 'gridwright'
import { packageAssets } from 'gridwright/node'

const params = math.schemas.params.parse({ size: 5 })
const size: 5 | 7 | 9 | 11 = params.size
const made = finish(generate(math, { params, seed: String(size), index: 0 }, packageAssets))
const puzzle: MathPuzzle = math.schemas.puzzle.parse(made.type === 'generated' && made.entry.puzzle)
export const play = (game: Game, move: MathMove) => hintFor(makeMove(game, move), translator('es'))?.tiers
export const game = newGame({ puzzle })
// @ts-expect-error The types are real ones, so they catch a mistake.
export const wrong = (text: string): number => loadBundle(text).header.title
`

function packed(folder: string) {
  const [{ filename }] = JSON.parse(
    run('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', folder]),
  )
  return join(folder, filename)
}

test('installed beside another Electron, it generates each kind, serves as a library and opens the studio', async ({
  folder,
  display,
}, { config }) => {
  const fromGit = config.metadata.installFrom === 'git'
  test.setTimeout(fromGit ? 1_800_000 : 400_000)
  const source = fromGit ? `git+${pathToFileURL(resolve('.')).href}` : packed(folder)
  mkdirSync(join(folder, 'own-electron'))
  writeFileSync(join(folder, 'own-electron/package.json'), '{"name": "electron", "version": "30.0.0"}')
  const project = { private: true, type: 'module', devDependencies: { electron: 'file:own-electron' } }
  writeFileSync(join(folder, 'package.json'), JSON.stringify(project))
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], folder)
  const installed = join(folder, 'node_modules/gridwright')
  const node = (...args: string[]) => run(process.execPath, args, folder)

  await test.step('the command generates each kind, and the example plays it', () => {
    copyFileSync(join(installed, 'examples/play-by-hints.js'), join(folder, 'example.js'))
    for (const [kind, size] of Object.entries(SETTINGS)) {
      run(
        'npx',
        ['--no', 'gridwright', 'generate', kind, '--size', size, '--seed', 'a', '-o', `${kind}.json`],
        folder,
      )
      expect(node('example.js', `${kind}.json`)).toMatch(new RegExp(`^${kind}-.*\\n(.+\\n)+  solved`))
    }
  })

  await test.step('its types need nothing else, and its main entry nothing of Node', () => {
    writeFileSync(join(folder, 'consumer.ts'), CONSUMER)
    node(resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'consumer.ts')
    node('consumer.js')
    expect(readFileSync(join(installed, 'out/library/index.js'), 'utf8')).not.toMatch(
      /from ["'](?!\.\/)[\w:@/-]+["'];/,
    )
  })

  // Elsewhere the studio would use the real profile, and its window could not be looked for.
  if (!display) return
  const studio = spawn(join(folder, 'node_modules/.bin/gridwright'), ['studio', 'zebra.json'], {
    cwd: folder,
    env: { ...process.env, ...display.env, XDG_CONFIG_HOME: join(folder, 'profile') },
    stdio: 'ignore',
  })
  // The page gives the window this title once it has read the file.
  await display.window('^zebra.*Gridwright').finally(() => end(studio))
})
