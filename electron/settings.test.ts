import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, describe, expect, it } from 'vitest'
import { filesNamedIn } from './arguments'
import { onScreen } from './placement'
import { SettingsStore } from './settings'

const folder = mkdtempSync(join(tmpdir(), 'gridwright-'))
afterAll(() => rmSync(folder, { recursive: true }))

describe('the settings', () => {
  const path = join(folder, 'settings.json')

  it('lose only the value that is damaged', async () => {
    const window = { x: -5, y: 0, width: 1000, height: 700, maximized: true }
    writeFileSync(path, JSON.stringify({ formatVersion: 1, theme: 'dark', zoom: 900, recent: 7, window }))
    await new SettingsStore(path, 'es').update({ recent: ['a'] })
    expect(new SettingsStore(path, 'en').current).toMatchObject({
      theme: 'dark',
      locale: 'es',
      zoom: 1,
      recent: ['a'],
      window,
    })
  })

  it('of a newer release are neither used nor overwritten', async () => {
    const newer = '{"format": "gridwright-settings", "formatVersion": 2, "theme": "dark"}'
    writeFileSync(path, newer)
    const settings = new SettingsStore(path, 'en')
    await settings.update({ locale: 'es' })
    expect(settings).toMatchObject({
      current: { theme: 'system', locale: 'es' },
      refusal: { key: 'settings-newer' },
    })
    expect(readFileSync(path, 'utf8')).toBe(newer)
  })
})

describe('the window', () => {
  const area = (x, y, width, height) => ({ x, y, width, height })
  const screens = [area(0, 25, 1440, 875), area(-1920, 0, 1920, 1080)]

  it.each([
    ['stays on a second screen', area(-1500, 100, 1200, 800), area(-1500, 100, 1200, 800)],
    ['is pulled in from the edge', area(1000, -50, 1200, 800), area(240, 25, 1200, 800)],
    ['comes back from a screen that is gone, and shrinks to fit', area(3000, 0, 2500, 1400), screens[0]],
  ])('%s', (_what, stored, shown) => expect(onScreen(stored, screens)).toEqual(shown))
})

it('finds the files among the flags of a command line, also as URLs', () => {
  const names = ['a.gridwright', '--no-sandbox', pathToFileURL('día 1.puz').href]
  const paths = [resolve('a.gridwright'), resolve('día 1.puz')]
  expect(filesNamedIn(['gridwright', ...names], true)).toEqual(paths)
  expect(filesNamedIn(['electron', '--inspect=0', '.', ...names], false)).toEqual(paths)
})
