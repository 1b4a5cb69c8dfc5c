import { z } from 'zod'

const areaSchema = z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) })
type Area = z.infer<typeof areaSchema>

/** The window's frame when it is not maximised, and whether it is. */
export const placementSchema = areaSchema.extend({ maximized: z.boolean() })
export type Placement = z.infer<typeof placementSchema>

/** Moves and shrinks a window to lie within the screen that holds most of it, or else within the first. */
export function onScreen(window: Area, screens: readonly Area[]): Area {
  const screen = screens.reduce((best, next) => (overlap(window, next) > overlap(window, best) ? next : best))
  const width = Math.min(window.width, screen.width)
  const height = Math.min(window.height, screen.height)
  return {
    x: Math.max(screen.x, Math.min(window.x, screen.x + screen.width - width)),
    y: Math.max(screen.y, Math.min(window.y, screen.y + screen.height - height)),
    width,
    height,
  }
}

function overlap(a: Area, b: Area): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}
