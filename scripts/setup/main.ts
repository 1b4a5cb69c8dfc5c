import { coreCatalog } from '@/core/locales'
import { reasonOf, type Message } from '@/core/message'
import { createTranslator } from '@/core/translator'
import { environmentLocale } from '@/node/locale'
import { nodeCatalog } from '@/node/locales'
import { provideElectron } from '@/node/runtime/electron'
import { lacksDisplay } from '@/node/runtime/launch'
import { provideSystemPackages } from '@/node/runtime/system-packages'

// Gets all that the end-to-end tests need, and prints the path of Electron's executable.
const t = createTranslator(environmentLocale(), [coreCatalog, nodeCatalog])
const tell = (news: Message): void => console.error(t(news))

try {
  const electron = provideElectron(tell)
  provideSystemPackages(electron, lacksDisplay(), tell)
  console.log(electron)
} catch (error) {
  tell(reasonOf(error))
  process.exitCode = 1
}
