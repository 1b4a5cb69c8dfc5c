import type { Bridge } from '@/host/bridge'

declare global {
  interface Window {
    readonly gridwright: Bridge
  }
}

export const bridge: Bridge = window.gridwright
