import type { KindCli } from '@/cli/kit/contract'
import { oneOf, wholeNumber } from '@/cli/kit/flags'
import { DEFAULT_SIZE, readTheme, type Params } from '../engine/generate/params'
import { MAX_SIZE, MIN_SIZE } from '../engine/pattern'
import { SYMMETRIES, type Crossword, type Solution, type Symmetry } from '../rules/model'
import { drawCrossword } from './draw'
import { addFillCommand } from './fill'
import { addLayoutCommand } from './layout'
import { addWordFlags, attachWords, checkWords, repeated, type WordFlags } from './word-flags'

interface GenerateFlags extends WordFlags {
  readonly size?: number
  readonly symmetry?: Symmetry
  readonly entry?: string[]
  readonly title?: string
}

/** `15` or `15x15`. */
function side(value: string): number {
  return wholeNumber('--size', MIN_SIZE, MAX_SIZE)(value.replace(/^(\d+)[x×]\1$/i, '$1'))
}

/** `ANSWER` or `ANSWER=CLUE`. */
function themeEntry(text: string): Params['theme'][number] {
  const [answer, ...clue] = text.split('=')
  return clue.length > 0 ? { answer, clue: clue.join('=') } : { answer }
}

export const cli: KindCli<Crossword, Solution, Params> = {
  addGenerateOptions(command, shell) {
    const { t } = shell
    command
      .option('--size <N>', t('crossword-cli-size', { min: MIN_SIZE, max: MAX_SIZE }), side)
      .option('--symmetry <KIND>', t('crossword-cli-symmetry'), oneOf('--symmetry', SYMMETRIES))
      .option('--entry <ANSWER=CLUE>', t('crossword-cli-entry'), repeated)
      .option('--title <TEXT>', t('crossword-cli-title'))
    addWordFlags(command, shell)
    command.option('--clues <FILE>', t('crossword-cli-clues'), repeated)
  },
  async generateParams(command, shell) {
    const flags = command.opts<GenerateFlags>()
    const { size, symmetry, maxShared, title, entry = [] } = flags
    const theme = entry.map(themeEntry)
    readTheme(
      theme.map(({ answer }) => answer),
      size ?? DEFAULT_SIZE,
    )
    const words = await attachWords(flags, shell)
    await checkWords(words, shell)
    return { size, symmetry, maxShared, title, theme, words: words.sources }
  },
  flagsFor: ({ size, symmetry, words, maxShared, theme }) => [
    ...['--size', String(size)],
    ...(symmetry === 'rotational' ? [] : ['--symmetry', symmetry]),
    ...theme.flatMap(({ answer, clue }) => ['--entry', JSON.stringify(clue ? `${answer}=${clue}` : answer)]),
    ...words.lists.flatMap(() => ['--words', 'FILE']),
    ...(words.lists.length > 0 && words.useDefault ? ['--with-default'] : []),
    ...words.blocked.flatMap(() => ['--block', 'FILE']),
    ...words.clueBanks.flatMap(() => ['--clues', 'FILE']),
    ...(words.minScore === undefined ? [] : ['--min-score', String(words.minScore)]),
    ...(maxShared === undefined ? [] : ['--max-shared', String(maxShared)]),
  ],
  draw: drawCrossword,
  addCommands(program, shell) {
    addFillCommand(program, shell)
    addLayoutCommand(program, shell)
  },
}
