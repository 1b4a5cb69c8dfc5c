import { Option } from 'commander'
import { LOCALES, type Translate } from '@/core/messages/translator'
import { PAPER_IDS, PER_PAGE } from '@/print/options'
import { oneOf } from '../kit/flags'

// The flags of the targets that show pages. A print flag is named for its field of `PrintOptions`, except that `--locale` gives the `language`.

function draftFlag(t: Translate): Option {
  return new Option('--draft', t('export-cli-draft'))
}

export function htmlFlags(t: Translate): Option[] {
  return [
    draftFlag(t),
    new Option('--locale <LOCALE>', t('page-cli-locale')).argParser(oneOf('--locale', LOCALES)),
  ]
}

export function svgFlags(t: Translate): Option[] {
  const papers = PAPER_IDS.join(', ')
  return [
    draftFlag(t),
    new Option('--paper <SIZE>', t('print-flag-paper', { papers })).argParser(oneOf('--paper', PAPER_IDS)),
    new Option('--large-print', t('print-flag-large')),
    new Option('--no-answers', t('print-flag-no-answers')),
    new Option('--locale <LOCALE>', t('print-flag-language')).argParser(oneOf('--locale', LOCALES)),
    new Option('--substitute', t('print-flag-substitute')),
  ]
}

export function pdfFlags(t: Translate): Option[] {
  const perPage = oneOf('--per-page', PER_PAGE.map(String))
  return [
    ...svgFlags(t),
    new Option('--per-page <N>', t('print-flag-per-page')).argParser((value) => Number(perPage(value))),
    new Option('--worksheet', t('print-flag-worksheet')),
    new Option('--no-front-matter', t('print-flag-no-front-matter')),
    new Option('--no-sections', t('print-flag-no-sections')),
    new Option('--no-gutter', t('print-flag-no-gutter')),
  ]
}
