import { Option } from 'commander'
import { LOCALES, type Translate } from '@/core/translator'
import { oneOf } from '../kit/flags'

export function htmlOptions(t: Translate): Option[] {
  return [new Option('--locale <LOCALE>', t('page-cli-locale')).argParser(oneOf('--locale', LOCALES))]
}
