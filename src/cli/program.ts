import { Command } from 'commander'
import { kinds } from '@/kinds'
import { version } from '../../package.json'
import { addBatch } from './commands/batch'
import { addCheck } from './commands/check'
import { addCompare } from './commands/compare'
import { addConvert } from './commands/convert'
import { addExplain } from './commands/explain'
import { addExport } from './commands/export'
import { addGenerate } from './commands/generate'
import { addReplay } from './commands/replay'
import { addReview } from './commands/review'
import { addSelftest } from './commands/selftest'
import { addStudio } from './commands/studio'
import { addVerify } from './commands/verify'
import { cliOf } from './kind-clis'
import type { ProcessShell } from './shell'
import { localiseUsage } from './usage'

export function createProgram(shell: ProcessShell): Command {
  const { t } = shell
  const program = new Command('gridwright')
    .description(t('cli-about'))
    .version(version, '-V, --version', t('cli-version'))
    .addHelpText('after', () => `\n${t('cli-exit-status')}`)
    .exitOverride()
  localiseUsage(program, t)

  addStudio(program, shell)
  addGenerate(program, shell)
  addBatch(program, shell)
  addCheck(program, shell)
  addExplain(program, shell)
  addReview(program, shell)
  addReplay(program, shell)
  addConvert(program, shell)
  addExport(program, shell)
  addVerify(program, shell)
  addCompare(program, shell)
  addSelftest(program, shell)
  for (const kind of kinds) cliOf(kind).addCommands?.(program, shell)
  return program
}
