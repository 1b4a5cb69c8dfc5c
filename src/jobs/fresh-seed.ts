/** No letter that is easily taken for a digit. There are 32, so each character holds five bits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'

/** Such as `k3f9-x2md-7qpa-0cwe`: 80 bits, too many to try out against a puzzle that the seed made. */
export function freshSeed(): string {
  const group = (): string =>
    Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) => ALPHABET[byte % ALPHABET.length]).join('')
  return Array.from({ length: 4 }, group).join('-')
}
