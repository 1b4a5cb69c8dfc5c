// What the board's parts let their parents do.

export interface Focusable {
  focus(): void
}

export interface KeyFieldHandle extends Focusable {
  readonly focused: boolean
  /** Changes the text in the field. */
  rewrite(change: (text: string) => string): void
  finishRebus(): void
  /** Scrolls the cursor into view. */
  show(): void
}

export interface GridHandle extends Focusable {
  finishRebus(): void
  /** A key of the on-screen keyboard. Without a letter it is Backspace. */
  tap(letter?: string): void
}
