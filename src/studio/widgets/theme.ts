import { useMediaQuery } from '@vueuse/core'
import { ref, type Ref } from 'vue'

const scheme: Ref<'light' | 'dark'> = ref('light')
const forced = useMediaQuery('(forced-colors: active)')

export function setColorScheme(value: 'light' | 'dark'): void {
  document.documentElement.dataset.theme = value
  scheme.value = value
}

export function colorScheme(): 'light' | 'dark' {
  return scheme.value
}

/** The system chooses the colours, as Windows does in a contrast theme. */
export function colorsAreForced(): boolean {
  return forced.value
}

/** Reading a style in the middle of a redraw has the browser work out all styles an extra time. */
const knownTokens: Record<'light' | 'dark', Partial<Record<string, string>>> = { light: {}, dark: {} }

/** Reads design tokens for what CSS cannot reach, such as a canvas. An effect that calls this follows the theme. */
export function designTokens(): (name: string) => string {
  const known = knownTokens[colorScheme()]
  const read = (name: string): string =>
    getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim()
  if (forced.value) return (name) => (read(name).startsWith('#') ? systemColor(name) : read(name))
  return (name) => (known[name] ??= read(name))
}

/** What a token is inside a drawing, as `#rrggbb`. */
function systemColor(name: string): string {
  const probe = document.body.appendChild(document.createElement('i'))
  probe.className = 'system-colors'
  probe.style.color = `var(--${name})`
  const channels = getComputedStyle(probe).color.match(/[\d.]+/g) ?? []
  probe.remove()
  return `#${channels
    .slice(0, 3)
    .map((channel) => Number(channel).toString(16).padStart(2, '0'))
    .join('')}`
}
