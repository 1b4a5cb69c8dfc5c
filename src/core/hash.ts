import { sha256 } from 'js-sha256'

/** JSON with its keys sorted, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null)
  let fields = ''
  for (const key of Object.keys(value).sort()) {
    const field: unknown = Reflect.get(value, key)
    if (field !== undefined) fields += `,${JSON.stringify(key)}:${canonicalJson(field)}`
  }
  return `{${fields.slice(1)}}`
}

/** SHA-256 of a text's UTF-8, in hexadecimal. */
export function hashText(text: string): string {
  return sha256(text)
}

export function hashValue(value: unknown): string {
  return hashText(canonicalJson(value))
}

/** The `hashValue` of a list that arrives an item at a time. */
export class ListHash {
  private readonly state = sha256.create().update('[')
  private separator = ''
  private result: string | undefined

  add(item: unknown): void {
    this.state.update(this.separator + canonicalJson(item))
    this.separator = ','
  }

  /** Ends the list. */
  digest(): string {
    return (this.result ??= this.state.update(']').hex())
  }
}

/** The `hashValue` of a list, which may be longer than one string can hold. */
export function hashList(items: readonly unknown[]): string {
  const hash = new ListHash()
  for (const item of items) hash.add(item)
  return hash.digest()
}
