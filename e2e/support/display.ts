import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { expect } from '@playwright/test'

/** An X server of the tests' own. What is typed there cannot reach anyone's desktop. */
export class Display {
  private constructor(
    readonly name: string,
    readonly stop: () => void,
  ) {}

  static async start() {
    const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    const [number] = await Promise.race([
      once(server.stdout, 'data'),
      once(server, 'exit').then(([status]) => Promise.reject(new Error(`Xvfb ended with status ${status}`))),
    ])
    return new Display(`:${number.toString().trim()}`, () => void server.kill())
  }

  /** For a program that must show its windows here, and its dialogs too rather than through the desktop's portal. */
  get env() {
    return {
      DISPLAY: this.name,
      WAYLAND_DISPLAY: '',
      XDG_SESSION_TYPE: 'x11',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    }
  }

  /** Waits for a window whose title matches a regular expression. */
  async window(title: string) {
    await expect
      .poll(() => this.find(title), { message: `A window titled ${title}`, timeout: 60_000 })
      .not.toBe('')
    return this.find(title)
  }

  /** Presses Save in the system's save dialog, until it closes. It takes no key while it is still filling. */
  async acceptSaveDialog() {
    const dialog = await this.window('^Save')
    await expect
      .poll(() => {
        this.xdotool('windowfocus', dialog, 'key', 'alt+s')
        return this.find('^Save')
      })
      .toBe('')
  }

  private find(title: string) {
    return this.xdotool('search', '--onlyvisible', '--limit', '1', '--name', title)
  }

  private xdotool(...args: string[]) {
    return spawnSync('xdotool', args, {
      env: { ...process.env, ...this.env },
      encoding: 'utf8',
    }).stdout.trim()
  }
}
