import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'

/** Gets Electron and a display. If either cannot be had, the run fails: it is never skipped. */
export default async function globalSetup() {
  const output = execFileSync(process.execPath, ['out/tools/setup.js'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  process.env.GRIDWRIGHT_ELECTRON = output.toString().trim()
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return undefined

  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [display] = await Promise.race([
    once(server.stdout, 'data'),
    once(server, 'exit').then(([status]) => Promise.reject(new Error(`Xvfb ended with status ${status}`))),
  ])
  process.env.DISPLAY = `:${display.toString().trim()}`
  return () => void server.kill()
}
