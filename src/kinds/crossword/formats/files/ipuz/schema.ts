import { z } from 'zod'

/** Numbers and strings are interchangeable throughout the format. */
const scalar = z.union([z.string(), z.number()]).transform(String)

const coordinate = scalar.transform(Number).pipe(z.int())

const styleSchema = z.looseObject({
  shapebg: z.string().nullish(),
  highlight: z.boolean().nullish(),
  color: z.union([z.string(), z.number()]).nullish(),
  barred: z.string().nullish(),
  mark: z.record(z.string(), scalar).nullish(),
})
export type Style = z.infer<typeof styleSchema>

const cellSchema = z.union([
  scalar,
  z.null(),
  z.object({
    cell: scalar.nullish(),
    value: scalar.nullish(),
    style: z.union([z.string(), styleSchema]).nullish(),
  }),
])

/** A list gives the answers that are accepted; `Across` and `Down` give one for each direction. */
const answerSchema = z.union([
  z.literal(0),
  scalar,
  z.null(),
  z.array(scalar),
  z.object({
    value: z.union([scalar, z.array(scalar)]).nullish(),
    Across: scalar.optional(),
    Down: scalar.optional(),
  }),
])
export type AnswerCell = z.infer<typeof answerSchema>

const clueSchema = z.union([
  z.string(),
  z.tuple([scalar.nullable(), scalar.nullable()], z.unknown()),
  z.looseObject({
    number: scalar.nullish(),
    numbers: z.array(scalar).nullish(),
    label: scalar.nullish(),
    clue: scalar.nullish(),
    enumeration: scalar.nullish(),
    cells: z.array(z.tuple([coordinate, coordinate])).nullish(),
    continued: z.array(z.object({ direction: z.string().optional(), number: scalar })).nullish(),
  }),
])
export type IpuzClue = z.infer<typeof clueSchema>

export const headSchema = z.object({
  kind: z.union([z.array(z.string()), z.string().transform((kind) => [kind])]).default([]),
})

export const dimensionsSchema = z.object({
  dimensions: z.object({ width: scalar.transform(Number), height: scalar.transform(Number) }),
})

export const ipuzSchema = z.looseObject({
  title: scalar.nullish(),
  author: scalar.nullish(),
  copyright: scalar.nullish(),
  intro: scalar.nullish(),
  notes: scalar.nullish(),
  block: scalar.default('#'),
  empty: scalar.default('0'),
  fakeclues: z.unknown().optional(),
  styles: z.record(z.string(), styleSchema).nullish(),
  puzzle: z.array(z.array(cellSchema)),
  solution: z.array(z.array(answerSchema)).nullish(),
  saved: z.array(z.array(answerSchema)).nullish(),
  clues: z.record(z.string(), z.array(clueSchema)).nullish(),
})
export type Ipuz = z.infer<typeof ipuzSchema>

/** The format's other directions, with the step of each in rows and columns. */
export const DIAGONALS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ['Diagonal', [1, 1]],
  ['Diagonal Up', [-1, 1]],
  ['Diagonal Down Left', [1, -1]],
  ['Diagonal Up Left', [-1, -1]],
])
