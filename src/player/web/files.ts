/** Long enough for any browser to have begun reading it. */
const DOWNLOAD_LIFE_MS = 60_000

export function download(name: string, text: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS)
}
