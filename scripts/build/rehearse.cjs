// Runs the command line, and then stores the bytecode of each chunk that it loaded.
const { writeFileSync } = require('node:fs')
const { load, scripts } = require('../../bin/loader.js')

process.on('exit', () => {
  for (const [path, script] of scripts) writeFileSync(path, script.createCachedData())
})
load('gridwright.cjs')
