import { lstatSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { readTextFile } from './files'
import { writeAtomically } from './write'

const folder = mkdtempSync(join(tmpdir(), 'gridwright-'))
afterAll(() => rmSync(folder, { recursive: true }))
const TEXT = '{“niño”}'

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16 with one', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('{\x93ni\xf1o\x94}', 'latin1')],
])('reads %s', async (name, bytes) => {
  writeFileSync(join(folder, name), bytes)
  expect(await readTextFile(join(folder, name))).toBe(TEXT)
})

it('names the file and the cause when it cannot read or write', async () => {
  const path = join(folder, 'no such folder', 'a.json')
  const reason = { args: { place: path, detail: { args: { code: 'ENOENT' } } } }
  await expect(readTextFile(path)).rejects.toMatchObject({ reason })
  await expect(writeAtomically(path, '')).rejects.toMatchObject({ reason })
})

it('refuses a file that is not text', async () => {
  writeFileSync(join(folder, 'picture'), Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d]))
  await expect(readTextFile(join(folder, 'picture'))).rejects.toMatchObject({
    reason: { args: { detail: { key: 'file-not-text' } } },
  })
})

it('saves through a symbolic link and keeps the link', async () => {
  const [target, link] = [join(folder, 'target'), join(folder, 'link')]
  writeFileSync(target, 'old')
  symlinkSync(target, link)
  await writeAtomically(link, 'new')
  expect([readFileSync(target, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['new', true])
})
