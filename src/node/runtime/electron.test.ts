import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import checksums from 'electron/checksums.json'
import { version } from 'electron/package.json'
import { strToU8, zipSync } from 'fflate'
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { extract } from 'zip-lib'
import { createTranslator } from '@/core/messages/translator'
import { nodeCatalog } from '../locales'
import { provideElectron } from './electron'
import { isInstalled } from './programs'

vi.mock('./programs')
vi.mock('node:child_process')
vi.mock('zip-lib', { spy: true })
vi.mock('electron/checksums.json', () => ({ default: {} }))

const t = createTranslator('en', [nodeCatalog])
const withMode = (text, mode) => [strToU8(text), { os: 3, attrs: mode << 16 }]
const ZIP = zipSync({ electron: withMode('program', 0o100755), link: withMode('electron', 0o120777) })
checksums[`electron-v${version}-${process.platform}-${process.arch}.zip`] = createHash('sha256')
  .update(ZIP)
  .digest('hex')

let cache
beforeEach(() => {
  cache = mkdtempSync(join(tmpdir(), 'gridwright-'))
  for (const name of Object.keys(process.env).filter((name) => /electron_|_proxy$/i.test(name)))
    vi.stubEnv(name, undefined)
  vi.stubEnv('XDG_CACHE_HOME', cache)
  vi.stubEnv('electron_config_cache', join(cache, 'zips'))
})
afterEach(() => {
  rmSync(cache, { recursive: true })
  vi.resetAllMocks()
  vi.unstubAllEnvs()
})

/** Starts a server on this machine, and names it in the environment. */
async function serveAs(variable, answer) {
  const server = createServer((_request, response) => answer(response)).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  vi.stubEnv(variable, `http://127.0.0.1:${server.address().port}/`)
  return server
}
const mirror = (answer) => serveAs('ELECTRON_MIRROR', answer)

/** All that the user is told by a fetch that fails, which must leave nothing behind. */
async function failure() {
  const told = []
  await expect(provideElectron((news) => told.push(news))).rejects.toSatisfy(({ reason }) =>
    told.push(reason),
  )
  expect(readdirSync(join(cache, 'gridwright'))).toEqual([])
  return told.map((news) => t(news)).join('\n')
}

it.runIf(process.platform === 'linux')('fetches Electron once, as a program that can be run', async () => {
  const answer = vi.fn((response) => response.end(ZIP))
  await mirror(answer)
  const path = await provideElectron(vi.fn())
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o100]).toEqual(['program', 0o100])
  expect(readlinkSync(join(dirname(path), 'link'))).toBe('electron')
  const tell = vi.fn()
  expect(await provideElectron(tell)).toBe(path)
  expect([answer.mock.calls.length, tell.mock.calls]).toEqual([1, []])
})

it('says so when the Electron that the user named is not there', async () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '/no/such/folder')
  await expect(provideElectron(vi.fn())).rejects.toMatchObject({ reason: { key: 'runtime-bad-override' } })
})

describe('a failed download gives its real cause:', () => {
  it('a wrong checksum', async () => {
    await mirror((response) => response.end('something else'))
    expect(await failure()).toMatch(/wrong checksum/)
  })

  it('a mirror without the file', async () => {
    await mirror((response) => response.writeHead(404).end())
    expect(await failure()).toMatch(/404 \(Not Found\) for http:\/\/127\.0\.0\.1/)
  })

  it('a refused connection', async () => {
    await once((await mirror()).close(), 'close')
    expect(await failure()).toMatch(/ECONNREFUSED 127\.0\.0\.1/)
  })

  it('a proxy that wants a password', async () => {
    await mirror((response) => response.end(ZIP))
    const proxy = await serveAs('HTTP_PROXY')
    proxy.on('connect', (_request, socket) =>
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n'),
    )
    expect(await failure()).toMatch(/proxy set in HTTP_PROXY.*407/i)
  })

  it('a full disk, where no other source is tried', async () => {
    await mirror((response) => response.end(ZIP))
    vi.mocked(isInstalled).mockReturnValue(true)
    vi.mocked(extract).mockRejectedValue(new Error('ENOSPC: no space left on device, write'))
    expect(await failure()).toMatch(/disk is full/)
    expect(execFileSync).not.toHaveBeenCalled()
  })

  it.runIf(process.platform === 'linux' && process.arch === 'x64')('and so does the fallback', async () => {
    await mirror((response) => response.end('something else'))
    vi.mocked(isInstalled).mockReturnValue(true)
    vi.mocked(execFileSync).mockImplementation(() => {
      throw new Error('SSL certificate problem')
    })
    expect(await failure()).toMatch(/wrong checksum[^]*Falling back[^]*conda-forge either.*SSL certificate/)
  })
})
