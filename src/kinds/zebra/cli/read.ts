import type { FileReader } from '@/cli/kit/contract'
import { message } from '@/core/messages'
import { readRiddleText } from '../prose/riddle-text'
import { describeFault, sentenceFaults } from '../prose/sentence-check'

export const sentenceReader: FileReader = {
  extensions: ['.txt'],
  async read(input) {
    const { riddle, unread, scene } = readRiddleText(await input.text())
    const notes = [
      ...scene
        .filter(({ place }) => place !== 'comment')
        .map(({ line, text }) => ({ line, detail: message('zebra-reader-skipped', { text }) })),
      ...unread.map(({ sentence: { line, text }, reading: { reason } }) => ({
        line,
        detail: message('zebra-reader-unread', { text, reason }),
      })),
    ]
    const faults = sentenceFaults(riddle)
    const numbers = faults.map(({ index }) => index + 1).join()
    return {
      puzzle: riddle,
      unread: unread.map(({ sentence }) => sentence.text),
      notes: [
        ...notes.sort((a, b) => a.line - b.line).map((note) => message('place-line', note)),
        ...faults.map(describeFault),
        ...(faults.length > 0 ? [message('zebra-confirm-converted', { numbers })] : []),
      ],
    }
  },
}
