import { spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { Display } from './display'

/** Runs a program that must succeed, and gives its standard output. */
export function run(program: string, args: string[], cwd = '.') {
  // On Windows npm and npx are batch files, which only a shell starts.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(program)
  const { status, stdout, stderr, error } = spawnSync(
    program,
    shell ? args.map((each) => `"${each}"`) : args,
    {
      cwd,
      shell,
      encoding: 'utf8',
      env: { ...process.env, GRIDWRIGHT_LANG: 'en' },
    },
  )
  expect(status, `${program} ${args.join(' ')}\n${error ?? ''}${stdout}${stderr}`).toBe(0)
  return stdout
}

export async function end(child: ChildProcess, signal?: NodeJS.Signals) {
  if (child.exitCode !== null || child.signalCode !== null) return
  child.kill(signal)
  await once(child, 'exit')
}

/** For tests of what is shipped. Nothing of the checkout can be found from `folder`. Only Linux has a `display`. */
export const test = base.extend<{ folder: string; display: Display | undefined }>({
  folder: async ({ playwright: _unused }, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gridwright-')))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  },

  display: async ({ playwright: _unused }, use) => {
    const display = process.platform === 'linux' ? await Display.start() : undefined
    await use(display)
    display?.stop()
  },
})

export { expect }
