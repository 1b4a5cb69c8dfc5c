import './no-eval'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/jetbrains-mono/wght.css'
import '@/player/styles/tokens.css'
import '@/player/styles/base.css'
import './styles/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { kinds } from '@/kinds'
import { WORDING } from '@/player/kit/wording'
import App from './App.vue'
import { bridge } from './bridge'
import { useFiles } from './state/files'
import { useSettings } from './state/settings'

const app = createApp(App).use(createPinia())
app.provide(WORDING, (puzzle) => kinds.find(({ id }) => id === puzzle.kind)?.wording?.(puzzle))
const { settings, path } = await bridge.start()
useSettings().receive(settings)
if (path !== undefined) await useFiles().openPath(path)
app.mount('#app')
