import type { Translate } from '@/core/messages/translator'
import type { Face } from '../../board/face'
import { plainFace } from '../../board/plain-face'
import { holdsNumber, type MathDraft } from '../../rules/draft'
import { cellName } from '../../rules/equations'
import { HOLE, isNumberCell, type Grid } from '../../rules/model'
import type { Layer } from './layers'

/**
 * The draft's cells under these layers. A later layer draws over an earlier one, and their notes add up.
 * `labels` remembers the cells' names from one edit to the next.
 */
export function facesOf(
  { cells }: MathDraft,
  layers: readonly Layer[],
  t: Translate,
  labels = new Map<string, string>(),
): Face[][] {
  const faces = cells.map((line, row) =>
    line.map((cell, column): Face => {
      const face = plainFace(cell)
      const locked = holdsNumber(cell) && cell.locked
      const type = cell.type === 'hole' && cell.value === undefined ? 'empty' : cell.type
      const key = `${row} ${column} ${type} ${face.text}`
      const label =
        labels.get(key) ?? t('math-cell-label', { cell: cellName([row, column]), type, text: face.text })
      labels.set(key, label)
      return { ...face, locked, label: locked ? t('math-cell-locked', { label }) : label }
    }),
  )
  for (const { cell, face, note, on } of layers.flatMap(({ marks }) => marks)) {
    const [row, column] = cell
    const old = faces.at(row)?.at(column)
    if (!old || (on && on !== old.type)) continue
    const notes = [old.note, note && t(note)].filter(Boolean).join(' ')
    faces[row][column] = { ...old, ...face, note: notes || undefined }
  }
  return faces
}

function sameFace(a: Face, b: Face): boolean {
  return Object.keys({ ...a, ...b }).every((key) => {
    const x: unknown = Reflect.get(a, key)
    const y: unknown = Reflect.get(b, key)
    return x === y || (key !== 'icon' && typeof x === 'object' && JSON.stringify(x) === JSON.stringify(y))
  })
}

/** The new faces, but each face or row that has not changed is the old object, which need not be drawn again. */
export function reusing(
  old: readonly (readonly Face[])[],
  faces: readonly (readonly Face[])[],
): (readonly Face[])[] {
  return faces.map((line, row) => {
    const reused = line.map((face, column) => {
      const before = old.at(row)?.at(column)
      return before && sameFace(before, face) ? before : face
    })
    const isSame = old.at(row)?.length === line.length && reused.every((face, at) => face === old[row][at])
    return isSame ? old[row] : reused
  })
}

/** Whether two grids differ in nothing but which numbers are dug. */
export function sameBoard(a: Grid, b: Grid): boolean {
  const agree = (x: string, y: string): boolean =>
    x === y || (x === HOLE && isNumberCell(y)) || (y === HOLE && isNumberCell(x))
  return (
    a.length === b.length &&
    a.every((line, row) => line.length === b[row].length && line.every((text, at) => agree(text, b[row][at])))
  )
}
