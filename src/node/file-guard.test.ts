import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { EMPTY_PROJECT, writeProject } from '@/documents/project'
import { kinds } from '@/kinds'
import { FileGuard } from './file-guard'

const root = fs.mkdtempSync(join(tmpdir(), 'gridwright-'))
afterAll(() => fs.rmSync(root, { recursive: true }))
const read = (path) => fs.readFileSync(path, 'utf8')
const project = writeProject(kinds, EMPTY_PROJECT)

function folderWith(files) {
  const folder = fs.mkdtempSync(join(root, 'case-'))
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(join(folder, name), content)
  return (name = '') => join(folder, name)
}

describe('a project', () => {
  it.each([
    ['under another name', 'work.json', project],
    ['from a newer release', 'work.json', project.replace('1', '99')],
    ['cut short', 'work.json', project.slice(0, 50)],
    ['in UTF-16', 'work.txt', Buffer.from(`\ufeff${project}`, 'utf16le')],
    ['with curled quotes', 'work.txt', project.replaceAll('"', '”')],
    ['with its keys sorted', 'work', `{"attachments":["${'x'.repeat(2 ** 20 - 35)}"],${project.slice(1)}`],
    ['damaged past knowing', 'work.GRIDWRIGHT', '\0\0\0'],
  ])('%s is replaced only by saving a project', async (_how, name, content) => {
    const path = folderWith({ [name]: content })(name)
    const guard = new FileGuard([path])
    await expect(guard.write(path, 'other', { standsInFor: path })).rejects.toThrow('file-is-project')
    expect(fs.readFileSync(path).equals(Buffer.from(content))).toBe(true)
    await guard.write(path, project, { isProject: true })
    expect(read(path)).toBe(project)
  })

  it.each([
    ['a bundle with its extension', 'a.gridwright', '{"format": "gridwright-bundle"}'],
    ['an empty file with its extension', 'a.gridwright', ''],
    ['a file that quotes one', 'a.json', JSON.stringify({ note: project })],
  ])('is not mistaken for %s', async (_what, name, content) => {
    const path = folderWith({ [name]: content })(name)
    await new FileGuard().write(path, 'new')
    expect(read(path)).toBe('new')
  })
})

describe.runIf(process.platform !== 'win32')('a file', () => {
  it('that was read is known by any link, and replaced only by what stands in for it', async () => {
    const at = folderWith({ in: 'old', other: 'old' })
    fs.symlinkSync('in', at('soft'))
    fs.linkSync(at('in'), at('hard'))
    fs.symlinkSync('.', at('here'))
    const guard = new FileGuard([at('other')])
    await guard.read(at('in'))
    for (const name of ['in', 'soft', 'hard', 'here/in']) {
      for (const allowance of [{}, { standsInFor: at('other') }, { isProject: true }])
        await expect(guard.write(at(name), 'new', allowance)).rejects.toThrow('file-is-input')
    }
    expect(read(at('in'))).toBe('old')
    await guard.write(at('soft'), 'new', { standsInFor: at('in') })
    expect(read(at('in'))).toBe('new')
    await expect(guard.write(at('in'), 'newer')).rejects.toThrow('file-is-input')
  })

  it('is not shared by two outputs, even before it exists', async () => {
    const at = folderWith({ old: 'old' })
    fs.symlinkSync('new', at('dangling'))
    fs.symlinkSync('.', at('here'))
    fs.linkSync(at('old'), at('hard'))
    const check = (...names) => new FileGuard().check(names.map((name) => ({ path: at(name) })))
    for (const pair of ['new dangling', 'new here/new', 'new NEW', 'old hard', 'sub/a here/sub/a'])
      await expect(check(...pair.split(' '))).rejects.toThrow('file-written-twice')
    await check('old', 'new', 'sub/new')
    await new FileGuard().check([{ path: '/dev/null' }, { path: '/dev/null' }])
  })
})

describe('a folder', () => {
  const files = [{ name: 'day', content: 'new' }]

  it('loses the names that are to be removed, and no others', async () => {
    const at = folderWith({ day: 'old', answers: 'old', mine: 'old' })
    await new FileGuard().writeFolder(at(), files, ['answers', 'absent', 'day'])
    expect([fs.readdirSync(at()), read(at('day'))]).toEqual([['day', 'mine'], 'new'])
  })

  it.each([
    ['work', 'file-is-project'],
    ['in', 'file-is-input'],
    ['../out', 'file-bad-name'],
  ])('is left as it was when %s would be replaced or removed', async (name, reason) => {
    const at = folderWith({ day: 'old', in: 'old', work: project })
    const guard = new FileGuard([at('in')])
    await expect(guard.writeFolder(at(), files, [name])).rejects.toThrow(reason)
    await expect(guard.writeFolder(at(), [...files, { name, content: '' }])).rejects.toThrow(reason)
    expect(['day', 'in', 'work'].map((each) => read(at(each)))).toEqual(['old', 'old', project])
  })
})
