/** The lines of `lines` that `others` lacks. A repeated line counts each time. */
export function linesOnlyIn(lines: readonly string[], others: readonly string[]): string[] {
  const unmatched = [...others]
  return lines.filter((line) => {
    const match = unmatched.indexOf(line)
    if (match >= 0) unmatched.splice(match, 1)
    return match < 0
  })
}
