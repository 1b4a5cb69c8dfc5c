const STEPS: Readonly<Partial<Record<string, number>>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
}

/** Where a key goes in a list that is one stop for Tab. Undefined, and left alone, if it is not one of the list's. */
export function indexAfterKey(event: KeyboardEvent, index: number, length: number): number | undefined {
  const steps = STEPS[event.key]
  if (steps === undefined || length === 0 || event.altKey || event.ctrlKey || event.metaKey) return undefined
  event.preventDefault()
  return Math.max(0, Math.min(index + steps, length - 1))
}
