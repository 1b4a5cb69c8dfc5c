// What follows from any edit by a form: the intended solution and the author's own sentences keep up with it.
import { canonicalJson } from '@/core/hash'
import { confirmed, groundsOf, isConfirmed, unworded } from '../rules/confirmation'
import { intendedOf, type RiddleDraft } from '../rules/draft'
import { entitiesOf, type Clue, type Entity, type Riddle } from '../rules/model'
import { readSource } from '../notation'
import { replaceClues } from '../notation/edits'
import { atomsIn, bare, entitiesIn, renamedIn } from '../rules/relations'
import { languageOf } from './language'
import { sentenceFaults } from './sentence-check'
import { wordsOf } from './words'

/** An item or, by its position, a label that has a new name. */
interface Rename {
  readonly of: Entity | number
  readonly from: string
  readonly to: string
}

/** The draft after one edit by a form, which may change its theme too. So renames can follow each other. */
export function withText(draft: RiddleDraft, text: string, ownTheme = draft.ownTheme): RiddleDraft {
  const before = readSource(draft.text, draft.ownTheme)
  const { riddle, clues } = readSource(text, ownTheme)
  const intended = riddle && intendedOf(draft, riddle)
  const followed = new Map<number, Clue>()
  if (riddle && before.riddle) {
    const old = before.clues.map(({ clue }) => clue)
    const faulty = new Set(sentenceFaults(before.riddle).map(({ index }) => index))
    for (const [index, { clue }] of clues.entries()) {
      // A sentence that is new is the author's latest word, and is left for the check to judge.
      const was = old.at(index)?.text === clue.text ? index : old.findIndex((one) => one.text === clue.text)
      if (clue.text === undefined || was < 0) continue
      const next = following(old[was], !faulty.has(was), before.riddle, clue, riddle)
      if (next !== clue) followed.set(index, next)
    }
  }
  return {
    ...draft,
    text: replaceClues(text, followed),
    ...(ownTheme && { ownTheme }),
    ...(intended && { intended }),
  }
}

/** The clue with its sentence as it was, under the new names, or gone. */
function following(old: Clue, wasSound: boolean, before: Riddle, clue: Clue, after: Riddle): Clue {
  const isSound = (one: Clue): boolean => sentenceFaults({ ...after, clues: [one] }).length === 0
  const [olds, news] = [entitiesOf(before.categories), entitiesOf(after.categories)]
  const isAligned = before.positions === after.positions && olds.length === news.length
  const kept = renamedIn(bare(old), (entity) =>
    isAligned && !news.includes(entity) ? news[olds.indexOf(entity)] : entity,
  )
  if (canonicalJson(kept) !== canonicalJson(bare(clue))) return isSound(clue) ? clue : unworded(clue)

  const used = [
    ...entitiesIn(old),
    ...atomsIn(old).flatMap((atom) => ('position' in atom ? atom.position : [])),
  ]
  const renames = isAligned ? renamesOf(before, after) : []
  let text = clue.text ?? ''
  let isUpToDate = true
  for (const rename of renames) {
    const isUsed = used.includes(rename.of)
    // A translated name has no place in a sentence that stays in its own language.
    const next =
      (before.locale ?? 'en') === (after.locale ?? 'en') ? respelt(text, rename, isUsed) : undefined
    text = next ?? text
    isUpToDate &&= next !== undefined || !isUsed
  }
  const updated = text === clue.text ? clue : { ...clue, text }
  // Only a name that was put into the sentence may change under a confirmation.
  const grounds = groundsOf(old, before).map(
    (name) => renames.find(({ of, from }) => from === name && used.includes(of))?.to ?? name,
  )
  const isGrounded = canonicalJson(grounds) === canonicalJson(groundsOf(updated, after))
  if (isUpToDate && isGrounded && isConfirmed(old, before) && clue.confirmed === old.confirmed)
    return isConfirmed(updated, after) ? updated : confirmed(updated, after)
  if (isSound(clue) && !isSound(updated)) return clue
  return isSound(updated) || (isUpToDate && !wasSound) ? updated : unworded(clue)
}

function renamesOf(before: Riddle, after: Riddle): Rename[] {
  const entities = entitiesOf(before.categories)
  const items = after.categories.flatMap((category) => category.items)
  return [
    ...before.categories
      .flatMap((category) => category.items)
      .map((from, at) => ({ of: entities[at], from, to: items[at] })),
    ...(before.axis?.labels ?? []).map((from, at) => ({
      of: at + 1,
      from,
      to: after.axis?.labels[at] ?? '',
    })),
  ].filter(({ from, to }) => from !== to)
}

/** Undefined unless the old name stands there once, and no other word has to agree with the new one. */
function respelt(text: string, { from, to }: Rename, anyCase: boolean): string | undefined {
  const escaped = from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const found = [
    ...text.matchAll(new RegExp(`(?<![\\p{L}\\d])${escaped}(?![\\p{L}\\d])`, anyCase ? 'giu' : 'gu')),
  ]
  if (found.length !== 1 || to === '') return undefined
  const [{ 0: written, index }] = found
  const head = text.slice(0, index)
  const mustAgree =
    languageOf(wordsOf(text)).locale === 'es'
      ? /^\p{Ll}/u.test(written) || /\b(?:el|la|los|las|del|al|una?) $/i.test(head)
      : /\ban? $/i.test(head)
  if (mustAgree) return undefined
  const name =
    written === from
      ? to
      : written === from.toLowerCase()
        ? to.toLowerCase()
        : to[0].toUpperCase() + to.slice(1)
  return head + name + text.slice(index + written.length)
}
