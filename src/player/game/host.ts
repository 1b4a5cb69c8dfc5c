/** What a game needs of the page or the studio around it. */
export interface GameHost {
  /** Hands the player a JSON file. Says whether it was written. */
  saveFile(name: string, text: string): Promise<boolean>
  /** Asks for a saved game, and puts it in this game's place. */
  loadSave(): void
}
