import { InputError, message } from '@/core/messages'
import type { OutputFile } from '@/publish/target'

const POINTS_PER_INCH = 72

export function addressOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}

export async function pngOf({ name, content }: OutputFile, dotsPerInch: number): Promise<OutputFile> {
  const svg = typeof content === 'string' ? content : new TextDecoder().decode(content)
  const image = new Image()
  image.src = addressOf(svg)
  await image.decode()
  const [width, height] = ['width', 'height'].map((side) => {
    const points = Number(new RegExp(`${side}="([\\d.]+)pt"`).exec(svg)?.[1])
    return Math.round((points * dotsPerInch) / POINTS_PER_INCH)
  })
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height)
  const blob = await canvas.convertToBlob({ type: 'image/png' }).catch(() => {
    throw new InputError(message('print-png-too-large', { width, height }))
  })
  return { name: name.replace(/svg$/, 'png'), content: new Uint8Array(await blob.arrayBuffer()) }
}
