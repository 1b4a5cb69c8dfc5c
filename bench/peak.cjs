// Ends standard error with the most memory that the process has held, in kilobytes.
const { existsSync, readFileSync, writeSync } = require('node:fs')

const STATUS = '/proc/self/status'

process.on('exit', () => {
  // On Linux, maxRSS starts from the parent's.
  const own = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1] : undefined
  writeSync(2, `peak ${own ?? process.resourceUsage().maxRSS}`)
})
