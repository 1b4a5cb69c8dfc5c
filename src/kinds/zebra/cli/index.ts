import type { KindCli } from '@/cli/kit/contract'
import { oneOf, wholeNumber } from '@/cli/kit/flags'
import { LOCALES } from '@/core/messages/translator'
import { readThemeFile } from '../themes/file'
import type { Riddle, RiddleSolution } from '../rules/model'
import { MAX_FOOTHOLDS, MIX_RELATIONS, mixText, paramsSchema, type RiddleParams } from '../rules/params'
import { OWN_THEME, THEME_IDS } from '../themes'
import type { RiddleStep } from '../rules/trace'
import { addConfirmCommand } from './confirm'
import { conclude, draw } from './draw'
import { parseMix, parseSize, type Size } from './flags'
import { sentenceReader } from './read'

type Options = Partial<Pick<RiddleParams, 'mix' | 'theme' | 'locale' | 'footholds'> & { size: Size }>

/** No built-in theme has a dot or a slash in its name. */
function isPath(theme: string): boolean {
  return theme === '-' || /[./\\]/.test(theme)
}

export const cli: KindCli<Riddle, RiddleSolution, RiddleParams, RiddleStep> = {
  addGenerateOptions(command, { t }) {
    command
      .option('--size <SIZE>', t('zebra-cli-size'), parseSize)
      .option('--mix <WEIGHTS>', t('zebra-cli-mix', { relations: MIX_RELATIONS.join(', ') }), parseMix)
      .option('--theme <NAME|FILE>', t('zebra-cli-theme', { themes: THEME_IDS.join(', ') }), (value) =>
        isPath(value) ? value : oneOf('--theme', THEME_IDS)(value),
      )
      .option(
        '--locale <LANGUAGE>',
        t('zebra-cli-locale', { locales: LOCALES.join(', ') }),
        oneOf('--locale', LOCALES),
      )
      .option(
        '--footholds <N>',
        t('zebra-cli-footholds', { max: MAX_FOOTHOLDS }),
        wholeNumber('--footholds', 0, MAX_FOOTHOLDS),
      )
  },

  generateParams(command, shell) {
    const { size, mix, theme, locale, footholds } = command.opts<Options>()
    const params = { ...size, ...(mix && { mix }), theme, locale, footholds }
    if (theme === undefined || !isPath(theme)) return params
    return shell
      .readText(theme)
      .then((text) => ({ ...params, theme: OWN_THEME, ownTheme: readThemeFile(text, theme) }))
  },

  flagsFor({ positions, categories, mix, theme, locale, footholds }) {
    const usual = paramsSchema.parse({})
    return [
      ...['--size', `${positions}x${categories}`],
      ...(mix ? ['--mix', mixText(mix)] : []),
      ...(theme === usual.theme ? [] : ['--theme', theme === OWN_THEME ? 'FILE' : theme]),
      ...(locale === usual.locale ? [] : ['--locale', locale]),
      ...(footholds === usual.footholds ? [] : ['--footholds', String(footholds)]),
    ]
  },

  draw,
  conclude,
  readers: [sentenceReader],
  addCommands: addConfirmCommand,
}
