import { InputError, message } from '@/core/message'
import type { Picture } from '@/print/tasks'

const POINTS_PER_INCH = 72

export function addressOf({ svg }: Picture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}

export async function pngOf(picture: Picture, dotsPerInch: number): Promise<Uint8Array> {
  const image = new Image()
  image.src = addressOf(picture)
  await image.decode()
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.round((side * dotsPerInch) / POINTS_PER_INCH),
  )
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height)
  const blob = await canvas.convertToBlob({ type: 'image/png' }).catch(() => {
    throw new InputError(message('print-png-too-large', { width, height }))
  })
  return new Uint8Array(await blob.arrayBuffer())
}
