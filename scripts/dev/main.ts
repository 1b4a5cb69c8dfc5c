import { createServer } from 'electron-vite'
import { requireDisplay } from '@/node/runtime/launch'
import { isRoot } from '@/node/runtime/programs'
import { runScript } from '../run-script'
import { setUp } from '../setup/set-up'

// Opens the studio from its source. The window takes an edit at once; one to main or an engine restarts it.
await runScript(async (tell) => {
  requireDisplay()
  process.env.ELECTRON_EXEC_PATH = await setUp('studio', tell)
  // A profile of its own keeps work in progress away from the real settings and backup.
  const args = [
    '--user-data-dir=out/dev-profile',
    ...(isRoot() ? ['--no-sandbox'] : []),
    ...process.argv.slice(2),
  ]
  process.env.ELECTRON_CLI_ARGS = JSON.stringify(args)
  delete process.env.ELECTRON_RUN_AS_NODE
  await createServer({ build: { watch: {} }, logLevel: 'warn' }, {})
})
