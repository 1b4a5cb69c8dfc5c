import type { Sample } from '@/core/kind'
import { message } from '@/core/messages'
import type { MathDraft } from './draft'
import { setText } from './edits'

const EMPTY: MathDraft = { cells: [], range: { min: 1, max: 20 }, evaluation: 'precedence', bank: false }

/** A draft from its text form, with the text let go so that the view lays it out afresh. */
export function draftFromText(source: string): MathDraft {
  const { text: _, ...draft } = setText(EMPTY, source)
  return draft
}

/** A small lattice of holes, to type numbers and operators over. */
export function blankDraft(): MathDraft {
  return draftFromText(`
    ? + ? = ?
    + . + . +
    ? + ? = ?
    = . = . =
    ? + ? = ?`)
}

const BOARDS: Readonly<Record<string, string>> = {
  'first-steps': `
     3  × [4] =  12
     +  .  +  .  +
    [6] ÷ [2] =  3
     =  .  =  .  =
    [9] +  6  = [15]`,
  'criss-cross': `
    range: 1..36
    bank: on
    [19] -  17  = [2]  .  .
     .   .  .   .  +   .  .
     .   . [3]  × [12] =  36
     .   .  ×   .  =   .  ÷
     3   + [11] = [14] .  9
     .   .  =   .  .   .  =
     .   . [33] - [29] = [4]`,
  ring: `
    range: 1..9
    [2] + [3] = 5
     +  .  +  . .
    [5] - [4] = 1
     =  .  =  . .
     7  .  7  . .`,
}

export function samples(): Sample<MathDraft>[] {
  return Object.entries(BOARDS).map(([id, source]) => ({
    id: `math-${id}`,
    title: message(`math-sample-${id}`),
    summary: message(`math-sample-${id}-summary`),
    draft: draftFromText(source),
  }))
}
