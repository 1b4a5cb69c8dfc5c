import type { Bridge } from '@/bridge/requests'

declare global {
  interface Window {
    readonly gridwright: Bridge
  }
}

export const bridge: Bridge = window.gridwright
