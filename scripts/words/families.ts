/** Groups answers that are forms of one word. A form of two words, such as LEAVES, joins both. */
export class Families {
  private readonly parents = new Map<string, string>()

  join(form: string, base: string): void {
    const [from, to] = [this.of(form), this.of(base)]
    if (from !== to) this.parents.set(from, to)
  }

  of(answer: string): string {
    const parent = this.parents.get(answer)
    return parent === undefined ? answer : this.of(parent)
  }
}
