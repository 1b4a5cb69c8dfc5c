import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { InputError, message } from '@/core/messages'
import { packageRoot } from '../resources'
import { isRoot } from './programs'
import { librariesLackedBy, requireNoLack } from './system-packages'

export function lacksDisplay(): boolean {
  return process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
}

export function requireDisplay(): void {
  if (lacksDisplay()) throw new InputError(message('runtime-no-display'))
}

/** Runs the studio until it closes, and tells whether it ended well. */
export async function runStudio(electron: string, file?: string): Promise<boolean> {
  requireNoLack(librariesLackedBy(electron))
  // An editor's terminal may set this, and Electron would then start as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  // Chromium refuses to start its sandbox as root.
  const args = [...(file === undefined ? [] : [resolve(file)]), ...(isRoot() ? ['--no-sandbox'] : [])]
  const studio = spawn(electron, [packageRoot(), ...args], { stdio: 'inherit', env })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => studio.kill(signal))
  await once(studio, 'exit')
  return !studio.exitCode
}
