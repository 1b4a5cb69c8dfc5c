// A riddle as people paste it: `name: item, item` lines, then sentences, with an introduction and questions around them.
import { enforce, MIB } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { isError } from '@/core/messages/problem'
import type { Entity, Riddle } from '../rules/model'
import { readSource } from '../notation'
import { isComplete, readDeclaration } from '../notation/declarations'
import { lex } from '../notation/lexer'
import { MAX_CLUES } from '../rules/validate'
import { languageOf } from './language'
import { FITS, Lexicon } from './lexicon'
import { categoryOf, isEntity } from './meaning'
import type { Cast } from './scales'
import { readSentence, type Reading } from './sentence'
import { Signs, type Picks } from './signs'
import { wordsOf } from './words'

export interface Sentence {
  /** From 1. */
  readonly line: number
  /** Without its number. */
  readonly text: string
  /** It stands before the categories, or after a `#`, where no clue is expected. */
  readonly place: 'title' | 'comment' | 'numbered' | 'plain'
}

export interface RiddleText {
  /** The categories, axis and settings in the notation, each on the line where it stood. */
  readonly declarations: string
  readonly sentences: readonly Sentence[]
}

export type Passage =
  Reading | { readonly type: 'question'; readonly entities: readonly Entity[] } | { readonly type: 'scene' }

const MARKER =
  /^(?:(?:clue|hint|pista)\s*#?\d+\s*[.):-]?\s*|\(?#?\d{1,4}(?:\.-|[.):](?!\d)|\s+[-–—](?=\s))\s*|\(?[a-z]\)\s+|[-*•·–—▪◦]\s+)/i
const MAX_ITEM_WORDS = 7

export function splitRiddle(text: string): RiddleText {
  const lines = text
    .normalize()
    .replace(/[\u200b\ufeff]/g, '')
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
  const declared = lines.map(declarationIn)
  const first = declared.findIndex((line) => line !== undefined)
  const sentences: Sentence[] = []
  lines.forEach((raw, index) => {
    if (declared[index] !== undefined || !/[\p{L}\d]/u.test(raw)) return
    const line = index + 1
    const own = raw.replace(MARKER, '')
    const last = sentences.at(-1)
    // A long clue that was wrapped goes on in lower case.
    const isWrapped =
      last?.line === index && last.place === 'numbered' && !/[.!?]$/.test(last.text) && /^\p{Ll}/u.test(raw)
    if (own !== raw) sentences.push({ line, text: own, place: 'numbered' })
    else if (raw.startsWith('#')) sentences.push({ line, text: raw.replace(/^#+\s*/, ''), place: 'comment' })
    else if (isWrapped) sentences[sentences.length - 1] = { ...last, text: `${last.text} ${raw}` }
    else
      for (const part of sentencesIn(raw))
        sentences.push({ line, text: part, place: index < first ? 'title' : 'plain' })
  })
  return { declarations: declared.map((line) => line ?? '').join('\n'), sentences }
}

function sentencesIn(line: string): string[] {
  const stops = wordsOf(line).flatMap(({ key, end }) => (key === '.' ? [end] : []))
  return [0, ...stops].map((start, index) => line.slice(start, stops.at(index)).trim())
}

/** The line in the notation, if it declares something. A sentence may hold a colon and commas too. */
function declarationIn(raw: string): string | undefined {
  const line = raw
    .replace(/^[-*•·]\s+/, '')
    .replace(/`|\*\*/g, '')
    .replace(/(?<![A-Z]|\b[a-z]|\b(?:Jr|Sr|St|Inc|ft|in))[.;,]$/, '')
  const colon = line.search(/(?<!\d):|:(?!\d)/)
  if (
    colon < 1 ||
    MARKER.test(line) ||
    /\b(?:are|were|true|false|son|eran|ciertas?|falsa|varias)$/.test(line.slice(0, colon))
  )
    return undefined
  const list = line.slice(colon + 1)
  const separator = list.includes(';') ? /;/ : /,\s/.test(list) ? /,(?!\d{3}(?!\d))/ : /,/
  const items = list.includes('"') ? [list] : list.split(separator).map((item) => item.trim())
  const listed = items.map((item, index) => {
    const own = index > 1 && index === items.length - 1 ? item.replace(/^(?:and|y) /, '') : item
    return items.length > 1 && /[,():]|^#| #/.test(own.replace(/\d:\d/g, ''))
      ? own
          .split('/')
          .map((name) => `"${name.trim()}"`)
          .join('/')
      : own
  })
  const text = `${line.slice(0, colon)}: ${listed.join(', ')}`
  const declaration = readDeclaration(text, lex(text).tokens)
  if (!declaration || !isComplete(declaration)) return undefined
  const isProse = declaration.values.some(
    (value) => value.text.split(' ').length > MAX_ITEM_WORDS || value.text.endsWith('?'),
  )
  return isProse || /^(?:note|nota|question|pregunta|hint)$/i.test(declaration.name.text) ? undefined : text
}

/** The riddle that the declarations make, without clues. Throws an `InputError` that names the line at fault. */
export function castOf(declarations: string): Riddle {
  const { riddle, problems } = readSource(declarations)
  const problem = problems.find(isError)
  if (riddle && !problem) return riddle
  const line = problem?.place?.type === 'text' ? problem.place.line : 1
  if (declarations.trim() === '') throw new InputError(message('zebra-reader-no-categories'))
  throw new InputError(
    message('place-line', { line, detail: problem?.message ?? message('zebra-no-categories') }),
  )
}

export function lexiconFor(cast: Cast, sentences: readonly Sentence[]): Lexicon {
  const words = sentences.slice(0, 20).flatMap(({ text }) => wordsOf(text))
  return new Lexicon({ ...cast, locale: cast.locale ?? languageOf(words).locale })
}

export function readPassage({ text, place }: Sentence, lexicon: Lexicon, picks?: Picks): Passage {
  if (place === 'comment') return { type: 'scene' }
  const reading = text.endsWith('?') ? undefined : readSentence(text, lexicon, picks)
  const isEmpty = reading?.type === 'clue' && 'of' in reading.statement && reading.statement.of.length === 0
  if (reading?.type === 'clue' && !(isEmpty && place === 'title')) return reading
  const signs = new Signs(text.slice(0, 3000), lexicon, picks)
  const named = signs.mentions.filter(({ fit }) => fit > FITS.loose)
  const entities = [...new Set(named.flatMap(({ forms }) => forms.map(({ term }) => term).filter(isEntity)))]
  if (reading) return setsScene(signs, entities, text, place) ? { type: 'scene' } : reading
  // "Who lives next to the Dane?" is not about the Dane.
  const isPlain = signs.words.every((_, at) =>
    signs.at(at).every(({ type }) => !/^(?:next|preposition|comparative|between|not)$/.test(type)),
  )
  const isSure = named.every(({ forms }) => forms.length === 1)
  return isPlain && isSure && entities.length > 0 ? { type: 'question', entities } : { type: 'scene' }
}

/** Only what plainly tells nothing is passed over: a clue about unknown items must be flagged. */
function setsScene(
  signs: Signs,
  entities: readonly Entity[],
  text: string,
  place: Sentence['place'],
): boolean {
  const { words, language, lexicon } = signs
  const { positions } = lexicon.cast
  const isRoll = entities.length === positions && new Set(entities.map(categoryOf)).size === 1
  if ((entities.length > 0 && !isRoll) || /right to left|derecha a izquierda/i.test(text)) return false
  if (place === 'title' || text.endsWith(':')) return true
  const isOrdering = words.some((_, at) =>
    signs.at(at).some(({ type }) => /^(?:preposition|comparative|between)$/.test(type)),
  )
  const counts = words.some(({ value, ordinal }) => value === positions && !ordinal)
  const isScenic = words.some((_, at) => language.scene.at(words, at))
  if (place === 'numbered') return !isOrdering && isScenic && counts && !isRoll
  return counts ? !isOrdering || isScenic : isScenic && !isOrdering
}

export interface Unread {
  readonly sentence: Sentence
  readonly reading: Reading & { readonly type: 'unread' }
}

/** How far a text may pass the limits on clues, since wrapped lines and paragraphs are not yet sentences. */
const SLACK = 5

/** Splitting takes time, so a text that is plainly over a limit is refused first. */
function refuseOversize(text: string): void {
  enforce('puzzleFileMiB', text.length / MIB)
  let lines = 0
  for (const [line] of text.matchAll(/\S.*/g)) {
    enforce('clueLength', line.length / SLACK)
    if (++lines > SLACK * MAX_CLUES) throw new InputError(message('zebra-clue-count', { limit: MAX_CLUES }))
  }
}

/** Throws an `InputError` if the categories are missing or broken. */
export function readRiddleText(text: string): { riddle: Riddle; unread: Unread[]; scene: Sentence[] } {
  refuseOversize(text)
  const { declarations, sentences } = splitRiddle(text)
  const cast = castOf(declarations)
  if (sentences.length > MAX_CLUES) throw new InputError(message('zebra-clue-count', { limit: MAX_CLUES }))
  for (const { line, text: clue } of sentences) {
    enforce('clueLength', clue.length, (detail) => message('place-line', { line, detail }))
  }
  const lexicon = lexiconFor(cast, sentences)
  const read = sentences.map((sentence) => ({ sentence, reading: readPassage(sentence, lexicon) }))
  const clues = read.flatMap(({ sentence, reading }) =>
    reading.type === 'clue' ? [{ ...reading.statement, text: sentence.text }] : [],
  )
  const questions = [
    ...new Set(read.flatMap(({ reading }) => (reading.type === 'question' ? reading.entities : []))),
  ]
  return {
    riddle: {
      ...cast,
      ...(lexicon.locale === 'es' && { locale: 'es' }),
      clues,
      ...(questions.length > 0 && { questions }),
    },
    unread: read.flatMap(({ sentence, reading }) =>
      reading.type === 'unread' ? [{ sentence, reading }] : [],
    ),
    scene: read.flatMap(({ sentence, reading }) => (reading.type === 'scene' ? [sentence] : [])),
  }
}
