import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { FileGuard } from './file-guard'
import { existingIn, plainName } from './file-names'
import { writeAtomically } from './write'

const root = fs.mkdtempSync(join(tmpdir(), 'gridwright-'))
fs.chmodSync(root, 0o755)
afterAll(() => fs.rmSync(root, { recursive: true }))
const read = (path) => fs.readFileSync(path, 'utf8')
const posix = process.platform !== 'win32'

function oldFile() {
  const folder = fs.mkdtempSync(join(root, 'case-'))
  const path = join(folder, 'work')
  fs.writeFileSync(path, 'old')
  return { folder, path }
}

describe.runIf(posix)('a save', () => {
  it('keeps the permissions of the file', async () => {
    const { path } = oldFile()
    for (const mode of [0o600, 0o666, 0o750]) {
      fs.chmodSync(path, mode)
      await writeAtomically(path, `new ${mode}`)
      expect([read(path), fs.statSync(path).mode & 0o777]).toEqual([`new ${mode}`, mode])
    }
  })

  it('keeps a chain of links to a file that does not exist yet, also from a linked folder', async () => {
    const { folder } = oldFile()
    fs.mkdirSync(join(folder, 'deep/inside'), { recursive: true })
    fs.symlinkSync('deep/inside', join(folder, 'shortcut'))
    fs.symlinkSync('../second', join(folder, 'shortcut/first'))
    fs.symlinkSync('absent', join(folder, 'deep/second'))
    await writeAtomically(join(folder, 'shortcut/first'), 'new')
    expect(read(join(folder, 'deep/absent'))).toBe('new')
    expect(fs.readlinkSync(join(folder, 'shortcut/first'))).toBe('../second')
    expect(fs.readlinkSync(join(folder, 'deep/second'))).toBe('absent')
  })

  it('refuses a link that leads to itself', async () => {
    const loop = join(oldFile().folder, 'loop')
    fs.symlinkSync('loop', loop)
    await expect(writeAtomically(loop, 'new')).rejects.toThrow('ELOOP')
  })

  it('takes the longest name that a disk allows', async () => {
    const path = join(oldFile().folder, 'n'.repeat(255))
    await writeAtomically(path, 'new')
    expect(read(path)).toBe('new')
  })
})

describe.runIf(posix)('a save in a process of its own', () => {
  const SIZE = 300_000
  const NEW = 'a'.repeat(SIZE) + 'b'.repeat(SIZE)
  const script = join(root, 'save.mjs')
  // Each call to the disk is a step, and so is the moment between the two halves of the text.
  const SAVE = `
    import fs from 'node:fs'
    const [path, how] = process.argv.slice(2)
    let steps = 0
    const step = () => String(++steps) === how && process.kill(process.pid, 'SIGKILL')
    for (const name of ['realpath', 'stat', 'open', 'write', 'writev', 'fsync', 'close', 'chown', 'chmod', 'rename']) {
      const real = fs[name]
      fs[name] = (...args) => (step(), real(...args))
    }
    const { writeAtomically } = await import('./write.mjs')
    function* halves() { yield 'a'.repeat(${SIZE}); step(); yield 'b'.repeat(${SIZE}) }
    if (how === 'unprivileged' && process.getuid() === 0) process.setuid(65534)
    await writeAtomically(path, how === 'at once' ? [...halves()].join('') : halves())
      .catch((error) => console.log(error.reason.args.place, error.reason.args.detail.args.code))
    step()
  `
  const save = (path, how) => spawnSync(process.execPath, [script, path, how], { encoding: 'utf8' })

  beforeAll(async () => {
    fs.writeFileSync(script, SAVE)
    await build({
      configFile: false,
      logLevel: 'silent',
      resolve: { alias: { '@': join(import.meta.dirname, '..') } },
      ssr: { noExternal: true },
      build: {
        ssr: join(import.meta.dirname, 'write.ts'),
        outDir: root,
        emptyOutDir: false,
        rolldownOptions: { output: { entryFileNames: 'write.mjs', chunkFileNames: '[name].mjs' } },
      },
    })
  })

  it('leaves the old file or the new one, whole, at whichever step it is killed', () => {
    const left = []
    for (let step = 1; ; step++) {
      const { folder, path } = oldFile()
      fs.symlinkSync(path, join(folder, 'link'))
      if (save(join(folder, 'link'), String(step)).signal !== 'SIGKILL') break
      left.push({ old: 'old', [NEW]: 'new' }[read(join(folder, 'link'))] ?? 'torn')
    }
    expect(left.join(' ')).toMatch(/^(old ){10,}new$/)
  })

  it('keeps the old file when the disk takes only a part of the new one', () => {
    const { folder, path } = oldFile()
    const limited = ['-c', 'ulimit -f 64 && exec "$@"', 'sh', process.execPath, script, path, 'at once']
    expect(spawnSync('sh', limited, { encoding: 'utf8' }).stdout).toBe(`${path} EFBIG\n`)
    expect([read(path), fs.readdirSync(folder)]).toEqual(['old', ['work']])
  })

  // A tiny disk of the test's own, which only Linux lets anyone mount.
  it.runIf(spawnSync('unshare', ['-rm', 'true']).status === 0).each([
    ['full', 'true', 'ENOSPC'],
    ['read-only', 'mount -o remount,ro "$1"', 'EROFS'],
  ])('says that the disk is %s, and keeps the old file', (_state, prepare, code) => {
    const { folder, path } = oldFile()
    const steps = `mount -t tmpfs -o size=64k tmpfs "$1" && printf old > "$2" && ${prepare} && "$3" "$4" "$2" 'at once'; cat "$2"; ls -A "$1"`
    const { stdout } = spawnSync('unshare', [
      '-rm',
      'sh',
      '-c',
      steps,
      'sh',
      folder,
      path,
      process.execPath,
      script,
    ])
    expect(String(stdout)).toBe(`${path} ${code}\noldwork\n`)
  })

  it.each([
    ['folder', 0o555, 0o666],
    ['file', 0o777, 0o444],
  ])('is denied by a read-only %s', (_what, folderMode, fileMode) => {
    const { folder, path } = oldFile()
    fs.chmodSync(path, fileMode)
    fs.chmodSync(folder, folderMode)
    const { stdout } = save(path, 'unprivileged')
    fs.chmodSync(folder, 0o755)
    expect([stdout, read(path), fs.readdirSync(folder)]).toEqual([`${path} EACCES\n`, 'old', ['work']])
  })
})

describe('an export to a folder', () => {
  it('writes into subfolders, and tells which files it would replace', async () => {
    const { folder } = oldFile()
    await new FileGuard().writeFolder(folder, [{ name: 'days/1.json', content: 'one' }])
    expect(read(join(folder, 'days', '1.json'))).toBe('one')
    expect(await existingIn(folder, ['work', 'days/1.json', 'days/2.json'])).toEqual(['work', 'days/1.json'])
  })

  it.each(['../out', '/out', 'a/../../out', '..\\out', 'C:out', '..', '.', '', 'a//b', 'nul.svg', 'a\0b'])(
    'refuses the name %j',
    async (name) => {
      await expect(existingIn(root, [name])).rejects.toThrow('file-bad-name')
      expect(await existingIn(root, [plainName(name)])).toEqual([])
    },
  )

  it.runIf(posix)('does not follow a link out of the folder', async () => {
    const [{ folder }, outside] = [oldFile(), oldFile()]
    fs.symlinkSync(outside.folder, join(folder, 'days'))
    fs.symlinkSync(outside.path, join(folder, 'index.json'))
    for (const name of ['days/1.json', 'index.json'])
      await expect(existingIn(folder, [name])).rejects.toThrow('file-is-link')
  })
})
