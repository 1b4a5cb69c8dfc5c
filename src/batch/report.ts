import { coreCatalog } from '@/core/locales'
import type { Message } from '@/core/messages'
import { createTranslator, type Locale, type Translate } from '@/core/messages/translator'
import { BATCH_REPORT, type BatchReport } from '@/documents/batch-report'
import { documentsCatalog } from '@/documents/locales'
import { kinds } from '@/kinds'
import type { Ledger } from './ledger'

const catalogs = [coreCatalog, documentsCatalog, ...kinds.map((kind) => kind.catalog)]
const translators: Record<Locale, Translate> = {
  en: createTranslator('en', catalogs),
  es: createTranslator('es', catalogs),
}

export function reportOf(ledger: Ledger, volumes: BatchReport['volumes']): BatchReport {
  const { seed, quotas } = ledger.rules
  return {
    ...BATCH_REPORT,
    seed,
    volumes,
    quotas: quotas.map(({ line, kind, params, count }, index) => {
      const { reason, ...tally } = ledger.tallies[index]
      return {
        line,
        kind: kind.id,
        params: { ...params },
        wanted: count,
        ...tally,
        reason: reason && inEachLanguage(reason),
      }
    }),
    usedUp: [...ledger.usedUp],
  }
}

function inEachLanguage(text: Message): Record<Locale, string> {
  return { en: translators.en(text), es: translators.es(text) }
}
