import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'

/** The page has a scheme of its own, so that `file:` and with it the rest of the disk are foreign to it. */
export const PAGE_SCHEME = 'gridwright'
/** Where `npm run dev` serves the page. No other build can be pointed at a server. */
export const DEV_SERVER =
  import.meta.env.MODE === 'development' ? process.env.ELECTRON_RENDERER_URL : undefined
export const PAGE_ROOT = `${DEV_SERVER ?? `${PAGE_SCHEME}://studio`}/`

const FOLDER = join(import.meta.dirname, '../renderer')
const CONTENT_TYPES: Readonly<Partial<Record<string, string>>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
}
/** A worker does not inherit the policy that `index.html` states for the page. */
const WORKER_POLICY = "default-src 'none'; script-src 'self'"

/** Answers with the page's own built files, and nothing else. */
export async function servePage({ url }: Request): Promise<Response> {
  const path = join(FOLDER, new URL(url).pathname)
  const isOwn = url.startsWith(PAGE_ROOT) && path.startsWith(FOLDER + sep)
  const body = isOwn ? await readFile(path).catch(() => undefined) : undefined
  if (!body) return new Response(null, { status: 404 })
  const headers = new Headers({
    'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
    'X-Content-Type-Options': 'nosniff',
  })
  if (path !== join(FOLDER, 'index.html')) headers.set('Content-Security-Policy', WORKER_POLICY)
  return new Response(body, { headers })
}
