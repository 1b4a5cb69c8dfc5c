// Loads the command line's chunks as `require` would, but from the bytecode that the build left beside them.
// Compiling takes longer than making a riddle. Nothing is written at run time, and without bytecode all still works.

const { readFileSync } = require('node:fs')
const { join } = require('node:path')
const { Script } = require('node:vm')

/** Slow to load, so they wait until one of their exports is read. */
const SELDOM_USED = ['node:child_process', 'node:fs/promises', 'node:os', 'node:worker_threads', 'readline']

const folder = join(__dirname, '../out/cli')
const modules = new Map()
/** Each chunk that has been loaded, by the path for its bytecode. */
const scripts = new Map()

function load(name) {
  const path = join(folder, name)
  if (!modules.has(path)) {
    const module = { exports: {} }
    modules.set(path, module)
    compile(path).runInThisContext()(module.exports, requireFromChunk, module, path, folder)
  }
  return modules.get(path).exports
}

function requireFromChunk(id) {
  if (id.startsWith('./')) return load(id)
  return SELDOM_USED.includes(id) ? new Proxy({}, { get: (_, name) => require(id)[name] }) : require(id)
}

function compile(path) {
  // V8's own check does not tell apart all the builds of Node whose bytecode differs.
  const bytecodePath = `${path}.${process.version}-${process.platform}-${process.arch}.bin`
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`
  const script = new Script(source, { filename: path, cachedData: readIfThere(bytecodePath) })
  scripts.set(bytecodePath, script)
  return script
}

function readIfThere(path) {
  try {
    return readFileSync(path)
  } catch {
    return undefined
  }
}

module.exports = { load, scripts }
