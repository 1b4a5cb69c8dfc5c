import { finish } from '@/core/work'
import { PageRun } from './arrange'
import type { Answer } from './contract'
import { space, stack, type Block, type Size } from './drawing'
import { Passages } from './passages'
import type { Plate } from './plate'
import { scaleOf } from './style'

function notesOf({ setter }: Plate, { notes }: Answer): Passages {
  return finish(
    Passages.measure(
      setter,
      notes.map((text) => ({ type: 'text', text })),
    ),
  )
}

/** An answer with its notes, in one room. */
export function answerWithin(plate: Plate, answer: Answer, room: Size): Block | undefined {
  const { small } = scaleOf(plate.job.options)
  const notes = notesOf(plate, answer).block(room.width, small)
  const gap = notes.height > 0 ? small * 0.5 : 0
  const figure = answer.figure.fit({ width: room.width, height: room.height - notes.height - gap })
  return figure && stack([figure, space(gap), notes])
}

/** An answer that is too large for one room, one block to a page. */
export function answerOver(plate: Plate, answer: Answer, page: Size): Block[] | undefined {
  const { small } = scaleOf(plate.job.options)
  const run = new PageRun(page, page, small)
  const pieces = answer.figure.squeeze(page)
  for (const piece of pieces ?? []) run.add(piece)
  return pieces && run.flow(notesOf(plate, answer).set(page.width, small), 1, 0) ? run.blocks() : undefined
}
