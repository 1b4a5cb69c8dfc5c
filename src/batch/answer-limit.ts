/** So many uses allowed make room for one more draw at a time. */
const USES_PER_DRAW = 4
const LONGEST_ROUND = 32

/**
 * Counts how often each answer has been used. Draws go in rounds, and all of a round do without the answers that were
 * used up when it began, so none depends on which worker was faster. Two of a round may still want the last use of an
 * answer; the tighter the limit, the likelier that is, so the shorter the round.
 */
export class AnswerLimit {
  readonly usedUp: string[] = []
  readonly roundLength: number
  private readonly uses = new Map<string, number>()

  constructor(private readonly limit: number) {
    this.roundLength = Math.min(LONGEST_ROUND, Math.ceil(limit / USES_PER_DRAW))
  }

  allows(answers: readonly string[]): boolean {
    return answers.every((answer) => (this.uses.get(answer) ?? 0) < this.limit)
  }

  use(answers: readonly string[]): void {
    for (const answer of answers) {
      const uses = (this.uses.get(answer) ?? 0) + 1
      this.uses.set(answer, uses)
      if (uses === this.limit) this.usedUp.push(answer)
    }
  }
}
