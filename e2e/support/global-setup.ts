import { execFileSync } from 'node:child_process'
import { Display } from './display'

/** Gets Electron and a display. If either cannot be had, the run fails: it is never skipped. */
export default async function globalSetup() {
  const output = execFileSync(process.execPath, ['out/tools/setup.js'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  process.env.GRIDWRIGHT_ELECTRON = output.toString().trim()
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return undefined

  const display = await Display.start()
  process.env.DISPLAY = display.name
  return display.stop
}
