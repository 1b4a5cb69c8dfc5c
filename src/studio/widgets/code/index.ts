import { defineAsyncComponent } from 'vue'
import { interfaceLocale } from '../i18n'
import { designTokens } from '../theme'

/** Monaco is megabytes, so it is loaded when it is first shown. */
export const CodeEditor = defineAsyncComponent(async () => {
  // Monaco reads its own messages and measures its font once, as it loads.
  if (interfaceLocale() === 'es') await import('monaco-editor/nls/lang/es')
  await document.fonts.load(`12px ${designTokens()('font-code')}`)
  return import('./MonacoEditor.vue')
})
