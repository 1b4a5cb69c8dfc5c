import { wordsOf } from '../rules/letters'

export type Heading = 'answer' | 'clue' | 'score' | 'number' | 'language'

const NAMES: Readonly<Record<Heading, string>> = {
  answer: `ANSWER WORD TERM ENTRY VOCABULARY VOCAB SOLUTION KEYWORD HEADWORD PHRASE FRONT
    RESPUESTA PALABRA TERMINO ENTRADA VOCABULARIO VOCABLO SOLUCION SOLUCIONES CONCEPTO`,
  clue: `CLUE DEFINITION HINT MEANING QUESTION DESCRIPTION PROMPT TRANSLATION EXPLANATION BACK
    PISTA DEFINICION DEFINICIONES SIGNIFICADO PREGUNTA DESCRIPCION ENUNCIADO TRADUCCION EXPLICACION`,
  score: 'SCORE RATING WEIGHT QUALITY PUNTUACION PUNTAJE PUNTOS PESO VALOR',
  number: 'N NO NUM NUMBER NUMERO ID INDEX',
  language: `ENGLISH SPANISH FRENCH GERMAN ITALIAN PORTUGUESE LATIN
    INGLES ESPAÑOL CASTELLANO FRANCES ALEMAN ITALIANO PORTUGUES`,
}
const ONLY_A_TITLE = /\b(?:words?|answers?|terms|vocab\w*|palabras?|respuestas?|t[eé]rminos)\b/i
const LONGEST_HEADING = 200
const HEADINGS: readonly Heading[] = ['answer', 'clue', 'score', 'number', 'language']
const BY_NAME = new Map(
  HEADINGS.flatMap((heading) => NAMES[heading].split(/\s+/).map((name) => [name, heading] as const)),
)
const QUALIFIERS = new Set(
  'THE KEY TEXT SPELLING CORRECT STUDENT YOUR OR LIST OF LISTA DE LA EL LAS LOS CLAVE CORRECTA O'.split(' '),
)

/** What a column with this title holds, if it is a title at all: "Clues", "Spelling word", "Palabra clave". */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length > LONGEST_HEADING) return undefined
  const words = wordsOf(cell.replace(/\(.*\)/, '')).filter(
    (word) => !QUALIFIERS.has(word) && !/^\d+$/.test(word),
  )
  const headings = words.map((word) => BY_NAME.get(word) ?? BY_NAME.get(word.replace(/S$/, '')))
  if (words.length > 3 || headings.includes(undefined)) return undefined
  return (
    HEADINGS.findLast((heading) => heading !== 'language' && headings.includes(heading)) ?? headings.at(0)
  )
}

/**
 * Whether a cell is the title of the only column. "Solution" and "front" are answers too, so such a word must stand
 * out from those below it by its capitals.
 */
export function isLoneHeading(cell: string, below: readonly string[]): boolean {
  const heading = headingOf(cell)
  if (below.length === 0 || (heading !== 'answer' && heading !== 'language')) return false
  const caseOf = (text: string): number => Number(/^\p{Lu}/u.test(text)) + Number(/^\p{Lu}{2}/u.test(text))
  if (below.filter((word) => caseOf(word) === caseOf(cell)).length * 2 < below.length && caseOf(cell) > 0)
    return true
  return heading === 'answer' && ONLY_A_TITLE.test(cell) && headingOf(below[0]) === undefined
}
