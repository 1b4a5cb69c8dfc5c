import { ref, type Ref } from 'vue'

const scheme: Ref<'light' | 'dark'> = ref('light')

export function setColorScheme(value: 'light' | 'dark'): void {
  document.documentElement.dataset.theme = value
  scheme.value = value
}

export function colorScheme(): 'light' | 'dark' {
  return scheme.value
}

/** Reads design tokens for what CSS cannot reach, such as a canvas. An effect that calls this follows the theme. */
export function designTokens(): (name: string) => string {
  colorScheme()
  const style = getComputedStyle(document.documentElement)
  return (name) => style.getPropertyValue(`--${name}`).trim()
}
