import { coreCatalog } from '@/core/locales'
import { reasonOf, type Message } from '@/core/messages'
import { createTranslator } from '@/core/messages/translator'
import { environmentLocale } from '@/node/locale'
import { nodeCatalog } from '@/node/locales'

/** Runs a script whose news and failures are messages, which go to standard error. */
export async function runScript(
  script: (tell: (news: Message) => void) => void | Promise<void>,
): Promise<void> {
  const t = createTranslator(environmentLocale(), [coreCatalog, nodeCatalog])
  const tell = (news: Message): void => console.error(t(news))
  try {
    await script(tell)
  } catch (error) {
    tell(reasonOf(error))
    process.exitCode = 1
  }
}
