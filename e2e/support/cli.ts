import { spawnSync } from 'node:child_process'

/** Runs the built command line, as `bin.gridwright`, with no display. */
export function gridwright(args: string[], { input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/gridwright.js', ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...process.env, GRIDWRIGHT_LANG: 'en', DISPLAY: '', WAYLAND_DISPLAY: '', ...env },
  })
  return {
    status,
    stdout,
    stderr,
    lines: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  }
}
