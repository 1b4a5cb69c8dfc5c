import './tuning'
import { CommanderError } from 'commander'
import { coreCatalog } from '@/core/locales'
import { reasonOf } from '@/core/message'
import { createTranslator } from '@/core/translator'
import { documentsCatalog } from '@/documents/locales'
import { environmentLocale } from '@/node/locale'
import { nodeCatalog } from '@/node/locales'
import { printCatalog } from '@/print/locales'
import { cliCatalog } from './locales'
import { createProgram } from './program'
import { repertoireFor } from './repertoire'
import { ProcessShell } from './shell'

const shellCatalogs = [coreCatalog, documentsCatalog, nodeCatalog, printCatalog, cliCatalog]

async function main(): Promise<void> {
  const { kinds, addCommands } = await repertoireFor(process.argv.slice(2))
  const catalogs = [...shellCatalogs, ...kinds.map((kind) => kind.catalog)]
  const shell = new ProcessShell(createTranslator(environmentLocale(), catalogs), kinds)

  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') shell.note(shell.t('file-error', { code: error.code ?? error.message }))
    process.exit(error.code === 'EPIPE' ? undefined : 2)
  })

  try {
    const program = createProgram(shell.t)
    addCommands(program, shell)
    await program.parseAsync()
  } catch (error) {
    if (!(error instanceof CommanderError)) shell.note(shell.t('cli-error', { detail: reasonOf(error) }))
    if (!(error instanceof CommanderError) || error.exitCode !== 0) shell.setStatus(2)
  }
}

void main()
