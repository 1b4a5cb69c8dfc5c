// The marks of a file that was saved in one encoding and read in another. Spelt as an answer, most would vanish.

/** A byte that was no character, and UTF-8 read as Windows-1252: "espaÃ±ol", "itâ€™s". */
const GARBLED = /[\ufffd\u0080-\u009f]|[ÃÂ][\u00a1-\u00bf‚ƒ„…†‡ˆ‰Š‹Œ‘“•–—˜™š›œžŸ]|(?<=\p{Ll})Ã|â€/u
const SIGNS = [
  GARBLED,
  // A letter that the saving program could not write.
  /(?<=\p{L})\?(?=\p{L})/u,
  // Mac Roman read as Windows-1252: "ni–o", "canci—n", "cafŽ", "h™tel". A dash between whole words is as a rule not among vowels.
  /(?<=^|[aeiouáéíóú])–(?=[aeiou])|—(?=\p{Ll})|(?<=\p{Ll})[—ŽŠŸŒ‡]|[ƒˆ˜‡„™](?=\p{L})|(?<=\p{L})[ƒˆ˜]/u,
  // Polish or Czech read so: "¿ó³w".
  /(?<=\p{L})[³¹¿¾](?=\p{L})/u,
  // Greek, Cyrillic or Hebrew read so: "êîøêà".
  /[À-ÿ]{5}|^[À-ÿ]{3,}$/u,
]
const SIGN = new RegExp(SIGNS.map(({ source }) => source).join('|'), 'u')
/** Mac Roman's í, ú, ë, ì, î, ö and û, which are also what a sound file may hold: "d’a" for día, but "l’eau". */
const DOUBTFUL = /[’œ‘“”šž]/u

/** The characters in a word that show it to be misread. With `suspect`, those that only may. */
export function misreadIn(word: string, suspect = false): string | undefined {
  return (SIGN.exec(word) ?? (suspect ? DOUBTFUL.exec(word) : null))?.[0]
}

/** As `misreadIn`, for a sentence, where dashes and foreign letters are at home. */
export function garbledIn(text: string): string | undefined {
  return GARBLED.exec(text)?.[0]
}
