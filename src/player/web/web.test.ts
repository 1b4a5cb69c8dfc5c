import { describe, expect, it } from 'vitest'
import { finish } from '@/core/work'
import { kinds } from '@/kinds'
import { collectionOf, unansweredIn, writePage } from '@/publish/targets/html'
import { anotherAfter, contentsOf } from './contents'

const playOf = (id) => kinds.find((kind) => kind.id === id).play
const entryOf = (id, fields) => ({ id, ...playOf(id).lesson('en').candidate, ...fields })
const listed = (...entries) => finish(collectionOf({ header: {}, puzzles: entries })).puzzles

describe('an exported page', () => {
  it('holds no solution that can be worked out, and does hold a crossword’s answers', () => {
    const [math, crossword] = listed(entryOf('math'), entryOf('crossword'))
    expect(math.solution).toBeUndefined()
    expect(crossword.solution).toEqual(entryOf('crossword').solution)
    const bare = ['math', 'crossword'].map((id) => entryOf(id, { solution: undefined }))
    expect(unansweredIn({ puzzles: bare })).toMatchObject([{ message: { args: { count: 1 } } }])
  })

  it('keys progress by the puzzle and its answers, not by its id or its notes', () => {
    const { puzzle, solution } = entryOf('crossword')
    const changes = [
      {},
      { id: 'other' },
      { puzzle: { ...puzzle, notes: 'x' } },
      { solution: solution.toReversed().slice(1) },
    ]
    const keys = listed(...changes.map((change) => entryOf('crossword', change))).map(({ key }) => key)
    expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 0, 3])
  })

  it('does not take a crossword’s size for its title', () => {
    const { puzzle } = entryOf('crossword')
    const titles = [playOf('crossword').sizeOf(puzzle), 'Monday']
    const entries = titles.map((title) => entryOf('crossword', { puzzle: { ...puzzle, title } }))
    expect(listed(...entries).map(({ title }) => title)).toEqual([undefined, 'Monday'])
  })

  it('keeps any title as text', () => {
    const title = '</title></script><!-- {{puzzles}} -->\u2028$&'
    const page = writePage('<!-- {{title}} -->|<!-- {{puzzles}} -->', { title, puzzles: [] })
    expect(page.match(/</g)).toHaveLength(4)
    expect(JSON.parse(page.match(/id="puzzles">(.*)<\/script>$/)[1]).title).toBe(title)
  })
})

describe('the index', () => {
  const playables = ['a', 'b'].map((kind) => ({ play: { kind, sizeOf: ({ size }) => size } }))
  const puzzles = ['a 11×11 easy', 'a 5×5 hard', 'b 5×5 easy', 'a 5×5 easy', 'a 5×5 hard'].map((line, id) => {
    const [kind, size, level] = line.split(' ')
    return { id, level, puzzle: { kind, size } }
  })
  const contents = contentsOf(puzzles, playables)

  it('groups by kind, then size, then level', () => {
    const ids = contents.map(({ groups }) => groups.map((group) => group.puzzles.map(({ id }) => id)))
    expect(ids).toEqual([[[3], [1, 4], [0]], [[2]]])
  })

  it('offers the nearest unsolved puzzle as the new one, and never the same', () => {
    const after = (...solved) => anotherAfter(contents, puzzles[4], ({ id }) => solved.includes(id)).id
    expect([after(), after(1), after(1, 0), after(1, 0, 3), after(0, 1, 2, 3)]).toEqual([1, 0, 3, 2, 1])
  })
})
