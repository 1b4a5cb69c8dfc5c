import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { pathToFileURL } from 'node:url'
import { expect, test } from './support/studio'

const PAGE = 'gridwright://studio/index.html'

/** Servers on the loopback address that count whatever reaches them. */
async function listen() {
  const contacts: string[] = []
  const http = createServer((_request, response) => response.end('reached'))
  const udp = createSocket('udp4').on('message', () => contacts.push('udp'))
  http.on('connection', () => contacts.push('tcp'))
  await Promise.all([
    once(http.listen(0, '127.0.0.1'), 'listening'),
    once(udp.bind(0, '127.0.0.1'), 'listening'),
  ])
  http.unref()
  udp.unref()
  return { contacts, host: `127.0.0.1:${http.address().port}`, udpHost: `127.0.0.1:${udp.address().port}` }
}

test("the running studio holds to Electron's security checklist", async ({ studio, file, faults }) => {
  const { app, page } = studio
  const { contacts, host, udpHost } = await listen()
  const secret = file('private.txt')
  writeFileSync(secret, 'kept')

  await test.step('the page is sandboxed and isolated, and has nothing of Node', async () => {
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      nodeIntegrationInSubFrames: false,
      webSecurity: true,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      webviewTag: false,
    })
    expect(
      await page.evaluate(() =>
        ['require', 'process', 'Buffer', 'ipcRenderer'].filter((name) => name in window),
      ),
    ).toEqual([])
    expect(page.url()).toBe(PAGE)
  })

  await test.step('nothing in a puzzle file runs, or says where an export goes', async () => {
    const markup = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'
    const draft = { text: `houses 2\npet: cat, dog\ncat at 1 # ${markup}` }
    const puzzles = [{ id: '../../escaped', kind: 'zebra', title: `../${markup}`, note: markup, draft }]
    writeFileSync(
      file('sly.gridwright'),
      JSON.stringify({ format: 'gridwright-project', formatVersion: 1, puzzles }),
    )
    await studio.drop(file('sly.gridwright'))
    await expect(page.getByLabel('Puzzle title')).toHaveValue(`../${markup}`)
    expect(await page.evaluate(() => [window.ran, document.querySelectorAll('img[src=x]').length])).toEqual([
      undefined,
      0,
    ])

    mkdirSync(file('out'))
    await studio.willPick(file('out'))
    const files = [
      { name: 'fine.txt', text: '' },
      { name: '../escaped.txt', text: '' },
    ]
    expect(await page.evaluate((request) => window.gridwright.saveFolder(request), { files })).toMatchObject({
      reason: { key: 'file-bad-name' },
    })
    expect(readdirSync(file('out'))).toEqual([])
    await app.evaluate(({ dialog }) => {
      dialog.showSaveDialog = async (_window, { defaultPath }) => (
        (globalThis.offered = defaultPath),
        { canceled: true }
      )
    })
    await page.evaluate(() => window.gridwright.chooseSavePath('pdf', '../../escaped'))
    expect(await app.evaluate(() => globalThis.offered)).toBe(file('..-..-escaped.pdf'))
    expect(faults).toEqual([])
  })

  await test.step('the page reaches only files that the user chose', async () => {
    const seen = await page.evaluate(async (path) => {
      const { readFile, saveFile, stampOf, keepBackup, rememberFile, start } = window.gridwright
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([''], path))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
      await rememberFile(path)
      const backup = {
        project: '{}',
        attachments: [],
        unsaved: false,
        kept: '{}',
        source: { name: '', path },
      }
      const outcomes = [
        await readFile(path),
        await saveFile({ type: 'json', text: '', path, suggestedName: '' }),
        await keepBackup(backup),
      ]
      return [
        ...outcomes.map(({ reason }) => reason.key),
        await stampOf(path),
        (await start()).settings.recent.includes(path),
      ]
    }, secret)
    expect(seen).toEqual(['file-not-chosen', 'file-not-chosen', 'file-not-chosen', undefined, false])
    expect(readFileSync(secret, 'utf8')).toBe('kept')
  })

  await test.step('messages of the wrong shape are refused, by main and by an engine', async () => {
    const refusals = await page.evaluate(async () => {
      const calls = Object.entries(window.gridwright).filter(
        ([name]) =>
          !['listen', 'start', 'askToAbandon', 'chooseFolder', 'licenses', 'closeWindow'].includes(name),
      )
      const results = await Promise.allSettled(calls.map(([, call]) => call(7, 7)))
      return results.map(({ reason }) => /invalid_type|invalid_value|"custom"/.test(reason?.message))
    })
    expect(refusals.length).toBeGreaterThan(10)
    expect(refusals).not.toContain(false)
    const wrong = [null, 'run', { type: 'run' }, { type: 'attach', hash: 1 }, { type: 'exit' }]
    const run = { type: 'run', id: 1, kind: 'zebra', task: 'count', input: { puzzle: 7 } }
    expect(await studio.talkToServer([...wrong, run], 1)).toMatchObject([
      { type: 'failed', id: 1, reason: { key: 'place' } },
    ])
  })

  await test.step('the content security policy lets no script in', async () => {
    const blocked = await page.evaluate(async (address) => {
      const violation = (provoke) =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective), {
            once: true,
          })
          provoke()
        })
      const add = (tag, fields) => document.body.append(Object.assign(document.createElement(tag), fields))
      return [
        await violation(() => add('script', { textContent: 'window.ran = 1' })),
        await violation(() => add('script', { src: 'data:text/javascript,window.ran=1' })),
        await violation(() => setTimeout('window.ran = 1')),
        await violation(() => add('img', { src: address })),
        await violation(() => fetch(address).catch(() => undefined)),
        await violation(() => add('iframe', { src: address })),
        window.ran,
      ]
    }, `http://${host}/`)
    expect(blocked).toEqual([
      'script-src-elem',
      'script-src-elem',
      'script-src',
      'img-src',
      'connect-src',
      'frame-src',
      undefined,
    ])
  })

  await test.step('permissions are denied', async () => {
    const answers = await page.evaluate(async () => [
      await Notification.requestPermission(),
      await navigator.clipboard.readText().catch(({ name }) => name),
      ...(await Promise.all(
        ['geolocation', 'camera', 'microphone'].map(
          async (name) => (await navigator.permissions.query({ name })).state,
        ),
      )),
    ])
    expect(answers).toEqual(['denied', 'NotAllowedError', 'denied', 'denied', 'denied'])
  })

  await test.step('no request leaves, even where the policy has no say', async () => {
    await page.evaluate(
      async ([tcp, udp]) => {
        document.head.append(
          Object.assign(document.createElement('link'), { rel: 'preconnect', href: `http://${tcp}/` }),
        )
        const turn = { urls: `turn:${tcp}?transport=tcp`, username: 'test', credential: 'test' }
        const peer = new RTCPeerConnection({ iceServers: [{ urls: `stun:${udp}` }, turn] })
        peer.createDataChannel('test')
        await peer.setLocalDescription()
        await new Promise((resolve) => (peer.onicecandidate = peer.onicecandidateerror = resolve))
        peer.close()
      },
      [host, udpHost],
    )
    const results = await app.evaluate(
      ({ session }, urls) =>
        Promise.all(
          urls.map((url) =>
            session.defaultSession.fetch(url).then(
              ({ status }) => status,
              ({ message }) => message,
            ),
          ),
        ),
      [
        `http://${host}/`,
        pathToFileURL(secret).href,
        'gridwright://studio/%2e%2e/main/main.js',
        'gridwright://studio/..%2fmain/main.js',
        PAGE,
      ],
    )
    expect(results).toEqual(['net::ERR_BLOCKED_BY_CLIENT', 403, 404, 404, 200])
  })

  await test.step('there is no new window, no webview and no navigation', async () => {
    const prevented = app.evaluate(
      ({ BrowserWindow }) =>
        new Promise((resolve) => {
          BrowserWindow.getAllWindows()[0].webContents.once('will-frame-navigate', (event) =>
            resolve(event.defaultPrevented),
          )
        }),
    )
    await studio.title()
    const made = await page.evaluate((address) => {
      const popup = window.open(address)
      location.href = address
      return [popup, 'loadURL' in document.createElement('webview')]
    }, `http://${host}/`)
    expect([made, await prevented, app.windows().length]).toEqual([[null, false], true, 1])
  })

  await test.step('a page from elsewhere gets no answer, even in this window', async () => {
    const answer = await app.evaluate(async ({ BrowserWindow }) => {
      const [{ webContents }] = BrowserWindow.getAllWindows()
      await webContents.loadURL('data:text/html,elsewhere')
      return webContents.executeJavaScript('window.gridwright.start().catch(({ message }) => message)')
    })
    expect(answer).toContain('Refused start from another page')
  })

  expect(contacts).toEqual([])
  expect(await (await fetch(`http://${host}/`)).text()).toBe('reached')
  expect(contacts).toEqual(['tcp'])
  expect(
    faults.splice(0).filter((fault) => !/Content Security Policy|Electron Security Warning/.test(fault)),
  ).toEqual([])
})
