import { onScopeDispose } from 'vue'

/** Listens on the window while the calling component lives. The document's events reach it too. */
export function listen<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void
export function listen(type: string, listener: (event: Event) => void): void {
  const controller = new AbortController()
  window.addEventListener(type, listener, { signal: controller.signal })
  onScopeDispose(() => controller.abort())
}

type Events = WindowEventMap & DocumentEventMap
