import './no-eval'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/jetbrains-mono/wght.css'
import '@/player/styles/tokens.css'
import '@/player/styles/base.css'
import './styles/controls.css'
import './styles/forced-colors.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { kinds } from '@/kinds'
import { WORDING } from '@/player/kit/wording'
import App from './App.vue'
import { bridge } from './bridge'
import { afterPaint, whenIdle } from './widgets/after-paint'
import { recoverKept } from './widgets/kept'
import { aidKeyboardFocus } from './shell/keyboard-focus'
import { useBackup } from './project/backup'
import { analysisRunner } from './jobs/runners'
import { watchProjectFile } from './project/file-watch'
import { useFiles } from './project/files'
import { useNotices } from './shell/notices'
import { useSettings } from './shell/settings'

// No top-level await: scripts that load later import this one, and would wait for it while it waits for them.
void start()

async function start(): Promise<void> {
  const app = createApp(App).use(createPinia())
  app.provide(WORDING, (puzzle) => kinds.find(({ id }) => id === puzzle.kind)?.wording?.(puzzle))
  const { settings, paths, recovered, problems } = await bridge.start()
  if (recovered ?? paths.length > 0) analysisRunner.start()
  if (recovered) recoverKept(recovered.kept)
  useSettings().receive(settings)
  for (const problem of problems) useNotices().notify(problem, 'bad')

  async function openNamed(): Promise<void> {
    for (const path of paths) if (path !== recovered?.source?.path) await useFiles().openPath(path)
  }

  // Recovered work shows first, so that a named file takes its place only as it would any other work's.
  if (recovered) useBackup().restore(recovered)
  else await openNamed()
  aidKeyboardFocus()
  app.mount('#app')
  watchProjectFile()
  // The start screen needs no runner, and is painted sooner without one starting beside it.
  void afterPaint()
    .then(whenIdle)
    .then(() => analysisRunner.start())
  await useBackup().start()
  if (recovered) await openNamed()
}
