const SHORTEST_STEM = 3
const INFLECTIONS = ['ED', 'ING']
const DERIVATIONS = ['ER', 'EST', 'LY', 'NESS', 'FUL', 'LESS', 'MENT', 'ABLE']
/** One syllable whose last consonant would double before a vowel: CARED is from CARE, never from CAR. */
const WOULD_DOUBLE = /^[^AEIOU]*[AEIOU][^AEIOUWXY]$/

/** The words that this one may be an English plural or verb form of, likeliest first. They may not exist. */
export function inflectionStems(word: string): string[] {
  return [...singulars(word), ...INFLECTIONS.flatMap((suffix) => without(word, suffix))].filter(isStem)
}

/** The word, and all that it may be formed from by English suffixes: EATERS, EATER, EAT. */
export function allStems(word: string): string[] {
  const forms = [word, ...inflectionStems(word)]
  const roots = forms.flatMap((form) => DERIVATIONS.flatMap((suffix) => without(form, suffix)))
  return [...forms, ...roots.filter(isStem)]
}

function singulars(word: string): string[] {
  if (!word.endsWith('S') || word.endsWith('SS')) return []
  const stems = [word.slice(0, -1)]
  if (/(?:[SXZO]|[CS]H)ES$/.test(word)) stems.push(word.slice(0, -2))
  if (word.endsWith('IES')) stems.push(`${word.slice(0, -3)}Y`)
  return stems
}

function without(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix)) return []
  const rest = word.slice(0, -suffix.length)
  if (!/[AEIOUY]/.test(rest) || (suffix === 'ED' && rest.endsWith('E'))) return []
  if (rest.endsWith('I') && suffix !== 'ING') return [`${rest.slice(0, -1)}Y`, `${rest}E`, rest]
  if (!/^[AEI]/.test(suffix)) return [rest]
  if (WOULD_DOUBLE.test(rest)) return [`${rest}E`]
  return rest.at(-1) === rest.at(-2) ? [rest, rest.slice(0, -1)] : [rest, `${rest}E`]
}

function isStem(stem: string): boolean {
  return stem.length >= SHORTEST_STEM
}
