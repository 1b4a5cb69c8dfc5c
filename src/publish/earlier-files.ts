/** A file that is already in the folder that an export goes to. */
export interface EarlierFile {
  readonly name: string
  /** Only of a file that `mayHoldSecrets`. */
  readonly text?: string
}

/** The names under which an earlier export may have left answers, recipes or a feed's dates. */
export function mayHoldSecrets(name: string): boolean {
  return /^(index|\d{4}-\d\d-\d\d)\.json$|-answer\.svg$/i.test(name)
}
