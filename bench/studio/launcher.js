// An Electron main script. It starts the studio, or an empty window, and prints when that was painted.
import { app, BrowserWindow } from 'electron'

const { main, awaited, button, lingerMs } = JSON.parse(process.env.LAUNCH)

/** Runs in the page. Gives the time of day once the selector's element is painted. */
async function painted(selector) {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame)
  await new Promise((resolve) =>
    new PerformanceObserver(
      (list) => list.getEntriesByName('first-contentful-paint').length > 0 && resolve(),
    ).observe({ type: 'paint', buffered: true }),
  )
  return Date.now()
}

async function measure(contents) {
  const run = (code) => contents.mainFrame.executeJavaScript(code)
  const at = await run(`(${painted})(${JSON.stringify(awaited)})`)
  const processes = app.getAppMetrics()
  const sum = (part) => processes.reduce((total, each) => total + part(each), 0)
  if (button) {
    const box = await run(`document.querySelector('${button.selector}').getBoundingClientRect().toJSON()`)
    const click = { x: Math.round(box.x + 9), y: Math.round(box.y + 9), button: 'left', clickCount: 1 }
    for (const type of ['mouseDown', 'mouseUp']) contents.sendInputEvent({ type, ...click })
    await run(`(${painted})(${JSON.stringify(button.shows)})`)
  }
  const cpuMs = sum(({ cpu }) => cpu.cumulativeCPUUsage * 1000)
  console.log(JSON.stringify({ at, cpuMs, megabytes: sum(({ memory }) => memory.workingSetSize / 1000) }))
  // A user stays a while, and in that time Chromium stores the code that it has compiled.
  setTimeout(() => app.exit(), lingerMs)
}

app.once('web-contents-created', (_event, contents) => contents.once('dom-ready', () => measure(contents)))

if (main) await import(main)
else {
  app.whenReady().then(() => {
    const window = new BrowserWindow({ width: 1280, height: 800, webPreferences: { spellcheck: false } })
    return window.loadURL('data:text/html,<p>Empty')
  })
}
