import { app, protocol, session, type Session, type WebContents } from 'electron'
import { DEV_SERVER, PAGE_ROOT, PAGE_SCHEME, servePage } from './page'

const IN_MEMORY = /^(data|blob):/

/** What must be settled before the app is ready. */
export function prepareSecurity(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: PAGE_SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ])
  // No name resolves, so that not even a DNS query leaves the machine.
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.on('web-contents-created', (_event, contents) => confine(contents))
}

export function secureSession(): void {
  const shared = session.defaultSession
  shared.protocol.handle(PAGE_SCHEME, servePage)
  shared.protocol.handle('file', () => new Response(null, { status: 403 }))
  if (!DEV_SERVER) cutOffNetwork(shared)
  // The spell checker would download dictionaries.
  shared.setSpellCheckerLanguages([])
  shared.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  shared.setPermissionCheckHandler(() => false)
  shared.on('will-download', (event) => event.preventDefault())
}

function cutOffNetwork(shared: Session): void {
  shared.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(PAGE_ROOT) && !IN_MEMORY.test(url) }),
  )
  // WebRTC and early connections are not requests. They do obey a proxy, and this one can never be found.
  void shared.setProxy({ proxyRules: 'nowhere.invalid:1', proxyBypassRules: '<-loopback>' })
}

function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  contents.on('will-frame-navigate', (event) => {
    const isHotReload = DEV_SERVER !== undefined && event.url.startsWith(PAGE_ROOT)
    if (!isHotReload) event.preventDefault()
  })
  contents.on('will-attach-webview', (event) => event.preventDefault())
}
