import { execFileSync } from 'node:child_process'
import type { FullConfig } from '@playwright/test'
import { Display } from './display'

/** Gets Electron and a display. If either cannot be had, the run fails: it is never skipped. */
export default async function globalSetup({ workers }: FullConfig) {
  const output = execFileSync(process.execPath, ['out/tools/setup.js'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  process.env.GRIDWRIGHT_ELECTRON = output.toString().trim()
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return undefined

  const displays = await Promise.all(Array.from({ length: workers }, () => Display.start()))
  process.env.GRIDWRIGHT_DISPLAYS = displays.map(({ name }) => name).join(' ')
  return () => displays.forEach(({ stop }) => stop())
}
