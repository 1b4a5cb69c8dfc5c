/** Something to tell the user, as data. It crosses processes, and becomes a sentence where it is shown. */
export interface Message {
  readonly key: string
  readonly args?: MessageArgs
}

export type MessageArgs = Readonly<Record<string, string | number | Message>>

export function message(key: string, args?: MessageArgs): Message {
  return args ? { key, args } : { key }
}

/** A fault in what the user gave us. Shells show its reason, never its stack. */
export class InputError extends Error {
  constructor(readonly reason: Message) {
    super(JSON.stringify(reason))
    this.name = 'InputError'
  }
}

/** What to show for anything thrown. */
export function reasonOf(error: unknown): Message {
  if (error instanceof InputError) return error.reason
  return message('error-unexpected', { detail: error instanceof Error ? error.message : String(error) })
}
