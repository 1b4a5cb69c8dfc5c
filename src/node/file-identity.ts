import { createReadStream, fstatSync } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { PROJECT_EXTENSION, PROJECT_FORMAT } from '@/documents/project'
import { codeOf, endOfLinks } from './files'

/** Any quotes will do, but not the escaped ones of a project that is quoted inside another file. */
const FORMAT_MARK = /format[^\w\\:]{1,20}:[^\w\\]{1,20}(gridwright-[a-z-]+)/g
const LONGEST_MARK = 100

/** The same for every name and link of an ordinary file, and undefined for anything else. `-` is standard input. */
export async function identityOf(path: string): Promise<string | undefined> {
  try {
    const file = path === '-' ? fstatSync(0, { bigint: true }) : await stat(path, { bigint: true })
    if (!file.isFile()) return undefined
    // Some network disks number no files.
    return file.ino === 0n ? await realpath(path) : `${file.dev}:${file.ino}`
  } catch {
    return undefined
  }
}

/**
 * Where a new file would come to be, or undefined if something is there, such as a pipe.
 * Names that differ only in case count as one, as they do on most people's disks.
 */
export async function placeOf(path: string): Promise<string | undefined> {
  const isFree = await stat(path).then(
    () => false,
    (error: unknown) => codeOf(error) === 'ENOENT',
  )
  if (!isFree) return undefined
  return (await realPlace(path)).normalize().toLowerCase()
}

async function realPlace(path: string): Promise<string> {
  const target = await endOfLinks(path)
  const folder = dirname(target)
  if (folder === target) return target
  return join(await realpath(folder).catch(() => realPlace(folder)), basename(target))
}

/**
 * Goes by the format that a file names, without parsing it, so a damaged or newer project counts.
 * One too damaged to name any is known by its extension.
 */
export async function holdsProject(path: string): Promise<boolean> {
  let text = ''
  let isEmpty = true
  let namesFormat = false
  for await (const piece of createReadStream(path, { encoding: 'latin1', highWaterMark: 1 << 20 })) {
    isEmpty = false
    // Without its zeros, UTF-16 spells the mark as every other encoding does.
    text = text.slice(-LONGEST_MARK) + String(piece).replaceAll('\0', '')
    for (const [, format] of text.matchAll(FORMAT_MARK)) {
      if (format === PROJECT_FORMAT) return true
      namesFormat = true
    }
  }
  return !isEmpty && !namesFormat && extname(await realpath(path)).toLowerCase() === `.${PROJECT_EXTENSION}`
}
