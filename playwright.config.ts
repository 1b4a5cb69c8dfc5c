import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'

// Windows on one display would take the focus and the clipboard from each other. So tests run side by side only
// where the set-up starts the displays, one for each worker.
const { DISPLAY, WAYLAND_DISPLAY, GRIDWRIGHT_DISPLAYS, TEST_PARALLEL_INDEX } = process.env
const hasScreen = process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY)
if (GRIDWRIGHT_DISPLAYS) process.env.DISPLAY = GRIDWRIGHT_DISPLAYS.split(' ')[Number(TEST_PARALLEL_INDEX)]

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  workers: hasScreen ? 1 : Math.min(4, availableParallelism()),
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
})
