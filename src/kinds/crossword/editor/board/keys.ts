export const GRID_KEYS =
  'move turn next block erase select lock circle bar rebus clue fill another ban cancel'
    .split(' ')
    .map((name) => `crossword-key-${name}`)
