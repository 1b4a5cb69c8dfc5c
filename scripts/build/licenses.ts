import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import type { Plugin } from 'vite'
import { z } from 'zod'
import { LICENSES_FILE, writeLicenses, type License } from '../../src/bridge/licenses.ts'

const LISTS = 'out/bundled'
const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/
const LICENSE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i
const RESOURCE_LICENSE = /licen[cs]e|OFL|README/i

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().optional(),
  author: z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]).optional(),
})

/**
 * Notes which packages have code or assets in this part of the build, and writes the licences of all the parts
 * so far. So the file lists what is really shipped, whichever part is built last.
 */
export function licenses(part: string): Plugin {
  return {
    name: 'licenses',
    // Before the style sheets' chunks are dropped, or the web player's are folded into its page.
    enforce: 'pre',
    generateBundle(_options, files) {
      const sources = Object.values(files).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      )
      const folders = sources.flatMap((source) => PACKAGE_FOLDER.exec(source.replace(/^\0/, ''))?.[0] ?? [])
      const installed = [...new Set(folders)].map(installedAt)
      mkdirSync(LISTS, { recursive: true })
      writeFileSync(join(LISTS, `${part}.json`), JSON.stringify(installed))
      writeFileSync(LICENSES_FILE, writeLicenses([...packageLicenses(), ...resourceLicenses()]))
    },
  }
}

/** An asset's path is relative to its own build's root, so only the part from `node_modules` on is kept. */
function installedAt(folder: string): string {
  return resolve(folder.slice(folder.indexOf('node_modules')))
}

function packageLicenses(): License[] {
  const folders = readdirSync(LISTS).flatMap((list) => z.array(z.string()).parse(readJson(join(LISTS, list))))
  return [...new Set(folders)]
    .filter((folder) => existsSync(folder))
    .map(licenseOf)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
}

function licenseOf(folder: string): License {
  const { name, version, license, author } = manifestSchema.parse(readJson(join(folder, 'package.json')))
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENSE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim())
  const text = texts.join('\n\n') || standardText(name, license, author)
  return { name: `${name} ${version}${license ? ` (${license})` : ''}`, text }
}

/** For a package that names its licence but ships no text of it. */
function standardText(name: string, license = 'none', author = `the authors of ${name}`): string {
  const path = `scripts/build/standard-licenses/${license}.txt`
  if (!existsSync(path)) throw new Error(`${name} is bundled with no licence text, and there is no ${path}`)
  return `Copyright © ${author}\n\n${readFileSync(path, 'utf8')}`
}

/** Fonts and word data keep their licences and credits beside them. */
function resourceLicenses(): License[] {
  return readdirSync('resources', { recursive: true, encoding: 'utf8' })
    .filter((path) => RESOURCE_LICENSE.test(path) && /\.(txt|md)$/.test(path))
    .map((path) => path.replaceAll(sep, '/'))
    .sort()
    .map((path) => ({ name: `resources/${path}`, text: readFileSync(join('resources', path), 'utf8') }))
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'))
}
