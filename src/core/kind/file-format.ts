import type { Candidate } from '../gates'
import type { Message } from '../messages'

/** A type of file that other programs use for one puzzle of a kind. */
export interface FileFormat<Puzzle, Solution> {
  /** Its extension, without the dot. The message `file-format-ID` says what it is for. */
  readonly id: string
  /** Whether a file that starts like this is of this format. Each character of `start` stands for one byte. */
  recognises(start: string): boolean
  /** Its code is loaded only when it is needed. */
  load(): Promise<Codec<Puzzle, Solution>>
}

/** Both throw an `InputError` for what they cannot take at all, and list whatever else they do not keep. */
export interface Codec<Puzzle, Solution> {
  read(bytes: Uint8Array): { candidate: Candidate<Puzzle, Solution>; losses: Message[] }
  write(candidate: Candidate<Puzzle, Solution>): { bytes: Uint8Array; losses: Message[] }
}
