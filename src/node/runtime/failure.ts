import { InputError, message, type Message } from '@/core/messages'

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY']

/** Why fetching failed. */
export function causeOf(error: unknown): Message {
  if (error instanceof InputError) return error.reason
  const detail = innermost(error)
  if (/ENOSPC|EDQUOT/.test(detail)) return message('runtime-no-space', { detail })
  if (detail.includes('did not match expected checksum')) return message('runtime-wrong-checksum')
  // `fetch` reports all trouble with a connection as a TypeError.
  const proxy = error instanceof TypeError && PROXY_VARIABLES.find((name) => process.env[name])
  return proxy ? message('runtime-with-proxy', { detail, proxy }) : message('runtime-cause', { detail })
}

/** The outer errors say only "fetch failed". */
function innermost(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(innermost).join(', ')
  if (!(error instanceof Error)) return String(error)
  return error.cause === undefined ? error.message : innermost(error.cause)
}
