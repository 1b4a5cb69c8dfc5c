import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import { PAGE_ROOT } from './page'
import { onScreen, type Placement } from './placement'

const FIRST_SIZE = { width: 1280, height: 800, useContentSize: true }
const SETTLING_MS = 400

/** A sandboxed and isolated window, where the user last left it. */
export function createWindow(placement: Placement | undefined, zoomFactor: number): BrowserWindow {
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea)
  const frame = placement && onScreen(placement, screens)
  const window = new BrowserWindow({
    ...(frame ?? FIRST_SIZE),
    minWidth: 960,
    minHeight: 600,
    // The page's own background, so that the first frame does not flash.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14161c' : '#f4f3ef',
    icon: join(import.meta.dirname, '../../resources/icon.png'),
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
      zoomFactor,
    },
  })
  if (placement?.maximized) window.maximize()
  window.on('page-title-updated', (event) => event.preventDefault())
  loadPage(window)
  return window
}

export function loadPage(window: BrowserWindow): void {
  // Loading is cut short when the window closes or its process dies, and both are seen to elsewhere.
  window.loadURL(`${PAGE_ROOT}index.html`).catch(() => undefined)
}

export function placementOf(window: BrowserWindow): Placement {
  return { ...window.getNormalBounds(), maximized: window.isMaximized() }
}

/** Calls back when the window has come to rest after being moved or resized. */
export function onPlaced(window: BrowserWindow, placed: () => void): void {
  let timer: NodeJS.Timeout | undefined
  const wait = (): void => {
    clearTimeout(timer)
    timer = setTimeout(() => window.isDestroyed() || placed(), SETTLING_MS)
  }
  window.on('move', wait).on('resize', wait).on('maximize', wait).on('unmaximize', wait)
}
