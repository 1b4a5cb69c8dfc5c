import { spawn, type ChildProcess } from 'node:child_process'
import type { Message } from '@/core/message'
import { provideElectron } from './electron'
import { isRoot } from './programs'
import { provideSystemPackages } from './system-packages'

export function lacksDisplay(): boolean {
  return process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
}

export function launchStudio(args: readonly string[], tell: (news: Message) => void): ChildProcess {
  const electron = provideElectron(tell)
  provideSystemPackages(electron, false, tell)
  // An editor's terminal may set this, and Electron would then start as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  // Chromium refuses to start its sandbox as root.
  return spawn(electron, [...args, ...(isRoot() ? ['--no-sandbox'] : [])], { stdio: 'inherit', env })
}
