import type { AnyPuzzle, Kind } from '@/core/kind'
import { coreCatalog } from '@/core/locales'
import { createTranslator, type Locale, type Translate } from '@/core/messages/translator'
import { kindNamed } from '@/documents/kind-lookup'
import { documentsCatalog } from '@/documents/locales'
import { writeProject as write, type Project } from '@/documents/project'
import { readBundle, type Bundle } from '@/documents/read-bundle'
import { kinds } from '@/kinds'
import { printCatalog } from '@/print/locales'

/** Reads the text of a bundle, a feed's day or any other file of puzzles. Throws an `InputError` for a bad one. */
export function loadBundle(text: string): Bundle {
  return readBundle(kinds, text.replace(/^\uFEFF/, ''))
}

export function writeProject(project: Project): string {
  return write(kinds, project)
}

export function kindOf(puzzle: AnyPuzzle): Kind {
  return kindNamed(kinds, puzzle.kind)
}

/** Turns the `Message` of any engine or error into a sentence. */
export function translator(locale: Locale = 'en'): Translate {
  return createTranslator(locale, [
    coreCatalog,
    documentsCatalog,
    printCatalog,
    ...kinds.map(({ catalog }) => catalog),
  ])
}
