import { Command } from 'commander'
import type { Translate } from '@/core/translator'
import { version } from '../../package.json'
import { localiseUsage } from './usage'

/** The program, as yet without commands. */
export function createProgram(t: Translate): Command {
  const program = new Command('gridwright')
    .description(t('cli-about'))
    .version(version, '-V, --version', t('cli-version'))
    .addHelpText('after', () => `\n${t('cli-exit-status')}`)
    .exitOverride()
  localiseUsage(program, t)
  return program
}
