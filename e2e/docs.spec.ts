import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, test } from './support/studio'

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'))
const read = (page) => readFileSync(page, 'utf8')
const blocksOf = (page) => [...read(page).matchAll(/^```(\w*)(?: title="(.+)")?\n([^]*?)^```$/gm)]
const prose = (page) => read(page).replace(/^```[^]*?^```$/gm, '')

// `studio` needs a window and has tests of its own, so here only its flags are read.
const PRELUDE = `gridwright() { if [ "$1" = studio ]; then set -- "$@" --help; fi; "$NODE" "$CLI" "$@"; }; npx() { "$@"; };`

// Each page runs from top to bottom in a folder that holds only `examples`. A block with a title is a file of that
// name. A command succeeds unless its comment says "exits N".
for (const page of pages.filter((each) => blocksOf(each).some(([, language]) => language === 'sh'))) {
  test(`the commands in ${page} do what it says`, async ({ file }) => {
    const folder = file('page')
    cpSync('examples', join(folder, 'examples'), { recursive: true })
    const env = {
      ...process.env,
      GRIDWRIGHT_LANG: 'en',
      NODE: process.execPath,
      CLI: resolve('bin/gridwright.js'),
    }
    for (const [, language, title, text] of blocksOf(page)) {
      if (title) {
        mkdirSync(dirname(join(folder, title)), { recursive: true })
        writeFileSync(join(folder, title), text)
      }
      if (language !== 'sh') continue
      for (const line of text.replaceAll('\\\n', ' ').split('\n').filter(Boolean)) {
        if (/^(sudo )?npm /.test(line)) {
          for (const [, script] of line.matchAll(/npm (?:run |(?=start|test))([\w:-]+)/g))
            expect(scripts).toHaveProperty([script])
          continue
        }
        const { status, stderr } = spawnSync('bash', ['-c', `${PRELUDE} ${line}`], {
          cwd: folder,
          env,
          encoding: 'utf8',
          maxBuffer: 1 << 28,
        })
        expect.soft(status, `${line}\n${stderr}`).toBe(Number(/#.*exits (\d)/.exec(line)?.[1] ?? 0))
      }
    }
  })
}

test('every link in the manual leads somewhere, and the README lists every page', () => {
  const anchors = (page) =>
    [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} -]/gu, '')
        .replaceAll(' ', '-'),
    )
  for (const page of [...pages, 'CHANGELOG.md', 'CONTRIBUTING.md', 'resources/words/README.md']) {
    for (const [link, path, anchor] of prose(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page
      expect
        .soft(existsSync(target) && (!anchor || anchors(target).includes(anchor)), `${page}: ${link}`)
        .toBe(true)
    }
  }
  expect(pages.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([])
})
