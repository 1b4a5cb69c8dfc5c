import { Command, CommanderError } from 'commander'
import { batchCatalog } from '@/batch/locales'
import { coreCatalog } from '@/core/locales'
import { reasonOf } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { documentsCatalog } from '@/documents/locales'
import { kinds } from '@/kinds'
import { environmentLocale } from '@/node/locale'
import { nodeCatalog } from '@/node/locales'
import { printCatalog } from '@/print/locales'
import { version } from '../../package.json'
import { addCommands } from './commands'
import { cliCatalog } from './locales'
import { ProcessShell } from './shell'
import { localiseUsage } from './usage'

const shellCatalogs = [coreCatalog, documentsCatalog, nodeCatalog, batchCatalog, printCatalog, cliCatalog]

async function main(): Promise<void> {
  const catalogs = [...shellCatalogs, ...kinds.map((kind) => kind.catalog)]
  const shell = new ProcessShell(createTranslator(environmentLocale(), catalogs))

  // A reader such as `head` may leave early. The exit status is a verdict on all the puzzles, so the work goes on.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return
    shell.note(shell.t('file-error', { code: error.code ?? error.message }))
    process.exit(2)
  })
  process.stderr.on('error', () => undefined)

  try {
    const program = new Command('gridwright')
      .description(shell.t('cli-about'))
      .version(version, '-V, --version', shell.t('cli-version'))
      .addHelpText('after', () => `\n${shell.t('cli-exit-status')}`)
      .exitOverride()
    localiseUsage(program, shell.t)
    addCommands(program, shell)
    await program.parseAsync()
  } catch (error) {
    if (!(error instanceof CommanderError)) shell.note(shell.t('cli-error', { detail: reasonOf(error) }))
    if (!(error instanceof CommanderError) || error.exitCode !== 0) shell.setStatus(2)
  }
}

void main()
