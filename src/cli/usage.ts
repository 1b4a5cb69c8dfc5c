import type { Command } from 'commander'
import type { Translate } from '@/core/messages/translator'

// Commander has no catalogue of its own, so its English is matched and replaced.
const USAGE_ERRORS: readonly [RegExp, string][] = [
  [/^error: unknown option '(.*)'/, 'cli-unknown-option'],
  [/^error: unknown command '(.*)'/, 'cli-unknown-command'],
  [/^error: missing required argument '(.*)'/, 'cli-missing-argument'],
  [/^error: option '(.*)' argument missing/, 'cli-missing-value'],
  [/^error: too many arguments(.*)/, 'cli-too-many-arguments'],
]

/** Puts help headings and usage errors in the user's language. Commands added later inherit this. */
export function localiseUsage(program: Command, t: Translate): void {
  program
    .helpOption('-h, --help', t('cli-help'))
    .helpCommand(false)
    .configureHelp({ styleTitle: (title) => t('cli-heading', { title: title.replace(':', '') }) })
    .configureOutput({ outputError: (text, write) => write(`${usageError(text, t)}\n`) })
}

function usageError(text: string, t: Translate): string {
  const known = USAGE_ERRORS.find(([pattern]) => pattern.test(text))
  const detail = known
    ? t(known[1], { name: known[0].exec(text)?.[1] ?? '' })
    : text.replace(/^error: /, '').trim()
  const meant = /\(Did you mean (?:one of )?(.*)\?\)/.exec(text)
  return `${t('cli-error', { detail })}\n${meant ? t('cli-did-you-mean', { name: meant[1] }) : t('cli-see-help')}`
}
