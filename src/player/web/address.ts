/** The id of the puzzle that the page's address names. */
export function addressedId(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('puzzle') ?? undefined
}

/** So that Back, reloading and links work. A frame stays out of the history of the page around it. */
export function setAddress(id: string | undefined): void {
  if (id === addressedId()) return
  const fragment = id === undefined ? '' : `#${new URLSearchParams({ puzzle: id }).toString()}`
  const address = location.href.split('#')[0] + fragment
  try {
    if (window.self === window.top) history.pushState(null, '', address)
    else history.replaceState(null, '', address)
  } catch {
    // Some sandboxed frames may not change their address, and nothing else depends on it.
  }
}
