import type { FileFormat } from '@/core/kind/file-format'
import type { Crossword, Solution } from '../../rules/model'

/** A format is known by marks that neither our own JSON nor a riddle's text can start with. */
export const files: readonly FileFormat<Crossword, Solution>[] = [
  {
    id: 'puz',
    recognises: (start) => start.includes('ACROSS&DOWN\0'),
    load: async () => (await import('./puz')).puz,
  },
  {
    id: 'ipuz',
    recognises: (start) => /"(?:version|kind)"[\s:[]{1,99}"https?:\\?\/\\?\/ipuz\.org/.test(start),
    load: async () => (await import('./ipuz')).ipuz,
  },
  {
    id: 'jpz',
    recognises: (start) =>
      (start.startsWith('PK\x03\x04') && /^.{30}[^\0]{0,200}\.jpz/is.test(start)) ||
      (/^\W{0,9}<[?!a-z]/.test(start.slice(0, 12).replace('ï', '')) &&
        /<(?:crossword-compiler|rectangular-puzzle)/.test(start)),
    load: async () => (await import('./jpz')).jpz,
  },
  {
    id: 'xd',
    recognises: (start) => /^(?:A\d+\. .* ~ \S|## grid\r?$)/im.test(start),
    load: async () => (await import('./xd')).xd,
  },
]
