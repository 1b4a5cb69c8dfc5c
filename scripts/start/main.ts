import { requireDisplay, runStudio } from '@/node/runtime/launch'
import { runScript } from '../run-script'
import { setUp } from '../setup/set-up'

// As `gridwright studio [FILE]`, but it also installs the system packages that are missing.
await runScript(async (tell) => {
  requireDisplay()
  if (!(await runStudio(await setUp('studio', tell), process.argv.at(2)))) process.exitCode = 1
})
