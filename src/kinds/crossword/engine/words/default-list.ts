// The shipped list is two files with a line per answer, in the same sorted order:
//   english.words.txt   ANSWER;SCORE, then ;FAMILY if that is not the answer itself
//   english.clues.txt   its clues, best first, between tabs

import type { Assets } from '@/core/kind/assets'

export const DEFAULT_FILES = {
  words: 'words/english.words.txt',
  clues: 'words/english.clues.txt',
  /** The hash of the other two, so that no run has to compute it. */
  hash: 'words/english.sha256',
} as const

export class DefaultList {
  private static readonly loaded = new WeakMap<Assets, DefaultList>()

  readonly answers: string[] = []
  readonly scores: number[] = []
  readonly hash: string
  private readonly families: string[] = []
  private clueLines?: string[]

  static of(assets: Assets): DefaultList {
    const list = DefaultList.loaded.get(assets) ?? new DefaultList(assets)
    DefaultList.loaded.set(assets, list)
    return list
  }

  private constructor(private readonly assets: Assets) {
    this.hash = this.read(DEFAULT_FILES.hash).trim()
    for (const line of this.read(DEFAULT_FILES.words).trimEnd().split('\n')) {
      const scoreAt = line.indexOf(';')
      const familyAt = line.indexOf(';', scoreAt + 1)
      const answer = line.slice(0, scoreAt)
      this.answers.push(answer)
      this.scores.push(parseInt(line.slice(scoreAt + 1), 10))
      this.families.push(familyAt < 0 ? answer : line.slice(familyAt + 1))
    }
  }

  cluesFor(answer: string): string[] {
    const index = indexIn(this.answers, answer)
    if (index < 0) return []
    this.clueLines ??= this.read(DEFAULT_FILES.clues).split('\n')
    return this.clueLines[index].split('\t')
  }

  familyOf(answer: string): string | undefined {
    const index = indexIn(this.answers, answer)
    return index < 0 ? undefined : this.families[index]
  }

  private read(path: string): string {
    return new TextDecoder().decode(this.assets.bundled(path))
  }
}

/** The index of a word among sorted words, or -1. */
export function indexIn(sorted: readonly string[], word: string): number {
  let low = 0
  let high = sorted.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (sorted[middle] < word) low = middle + 1
    else high = middle
  }
  return sorted[low] === word ? low : -1
}
