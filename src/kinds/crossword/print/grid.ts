import { box, clamp, INK, largest, WEIGHT, type Block, type Mark } from '@/print/drawing'
import { CAP_HEIGHT } from '@/print/fonts'
import type { Scale } from '@/print/style'
import type { Label } from '@/print/text'
import type { Bar } from '../rules/model'

/** Room for the frame, and for a bar, on each side of the cells. */
const EDGE = WEIGHT.thick / 2
const CORNER_INSET = 1.3
/** How much of a cell's width its letters may take. */
const LETTER_ROOM = 0.84

export interface CellFace {
  readonly fill?: string
  readonly circled?: boolean
  readonly corner?: Label
  readonly letters?: Label
}

/** A cell that is not drawn is undefined. */
export type Faces = readonly (readonly (CellFace | undefined)[])[]

/** The side of the smallest cell that holds every number and letter in the least type. */
export function neededCell(faces: Faces, scale: Scale): number {
  return largest(faces.flat(), (face) =>
    Math.max(
      (face?.corner?.ems ?? 0) * scale.corner + 2 * CORNER_INSET,
      face?.letters ? (Math.max(1, face.letters.ems) * scale.label) / LETTER_ROOM : 0,
    ),
  )
}

export function gridBlock(faces: Faces, bars: readonly Bar[], cell: number, scale: Scale): Block {
  return {
    width: faces[0].length * cell + 2 * EDGE,
    height: faces.length * cell + 2 * EDGE,
    draw(x, y) {
      const [left, top] = [x + EDGE, y + EDGE]
      const each = (marks: (face: CellFace, x: number, y: number) => Mark[]): Mark[] =>
        faces.flatMap((line, row) =>
          line.flatMap((face, column) => (face ? marks(face, left + column * cell, top + row * cell) : [])),
        )
      const thickness = clamp(cell * 0.11, 1.6, 3)
      const isInner = ({ row, column, side }: Bar): boolean =>
        side === 'right' ? column < faces[0].length - 1 : row < faces.length - 1
      return [
        ...each((face, x, y) => groundOf(face, x, y, cell)),
        ...each((face, x, y) => writingOf(face, x, y, cell, scale)),
        ...linesOf(faces, left, top, cell),
        ...bars.filter(isInner).map(({ row, column, side }) => {
          const [x, y] = [left + column * cell, top + row * cell]
          const area =
            side === 'right'
              ? { x: x + cell - thickness / 2, y, width: thickness, height: cell }
              : { x, y: y + cell - thickness / 2, width: cell, height: thickness }
          return box(area, { fill: INK.black })
        }),
      ]
    },
  }
}

/** Black, or white on a dark shade. */
function inkOn(fill: string = INK.paper): string {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16))
  return 0.3 * red + 0.59 * green + 0.11 * blue < 110 ? INK.paper : INK.black
}

function groundOf({ fill, circled }: CellFace, x: number, y: number, cell: number): Mark[] {
  const area = { x, y, width: cell, height: cell }
  const ring = { outline: { color: inkOn(fill), weight: WEIGHT.hair }, radius: cell / 2 }
  return [...(fill ? [box(area, { fill })] : []), ...(circled ? [box(area, ring)] : [])]
}

function writingOf(face: CellFace, x: number, y: number, cell: number, scale: Scale): Mark[] {
  const { corner, letters, fill, circled } = face
  const marks: Mark[] = []
  let ceiling = 0
  if (corner) {
    const size = Math.min(
      clamp(cell * 0.3, scale.corner, scale.corner * 2),
      (cell - 2 * CORNER_INSET) / corner.ems,
    )
    ceiling = CORNER_INSET + 0.2 + CAP_HEIGHT * size
    // The ring breaks where the number stands.
    const clearing = { x, y, width: corner.ems * size + CORNER_INSET + 0.6, height: ceiling + 0.8 }
    if (circled) marks.push(box(clearing, { fill: fill ?? INK.paper }))
    marks.push(corner.at(x + CORNER_INSET, y + ceiling, size, 0, inkOn(fill)))
  }
  if (letters) {
    const size = Math.min(Math.max(scale.label, cell * 0.66), (cell * LETTER_ROOM) / letters.ems)
    marks.push(letters.beside(x + cell / 2, y + (cell + ceiling) / 2, size, 0.5, inkOn(fill)))
  }
  return marks
}

/** Thin lines between cells and thick ones around them, each as long as it can be. */
function linesOf(faces: Faces, left: number, top: number, cell: number): Mark[] {
  const [rows, columns] = [faces.length, faces[0].length]
  const isDrawn = (row: number, column: number): number =>
    Number(row >= 0 && column >= 0 && !!faces.at(row)?.at(column))
  const weights = [0, cell < 14 ? WEIGHT.thin : WEIGHT.thick, WEIGHT.hair]
  const marks: Mark[] = []
  for (const isAcross of [true, false]) {
    const [lines, length] = isAcross ? [rows, columns] : [columns, rows]
    for (let line = 0; line <= lines; line++) {
      const weightAt = (at: number): number =>
        weights[
          isAcross ? isDrawn(line - 1, at) + isDrawn(line, at) : isDrawn(at, line - 1) + isDrawn(at, line)
        ]
      for (let from = 0, to = 1; to <= length; to++) {
        const weight = weightAt(from)
        if (to < length && weightAt(to) === weight) continue
        const [start, side, long] = [
          from * cell - weight / 2,
          line * cell - weight / 2,
          (to - from) * cell + weight,
        ]
        const area = isAcross
          ? { x: left + start, y: top + side, width: long, height: weight }
          : { x: left + side, y: top + start, width: weight, height: long }
        if (weight > 0) marks.push(box(area, { fill: INK.black }))
        from = to
      }
    }
  }
  return marks
}
