import type { Translate } from '@/core/messages/translator'
import { FactWords, otherSide } from './fact-words'
import type { Riddle } from '../rules/model'
import type { ChainLink, RiddleExplanation, RiddleStep } from '../rules/trace'

/** What each step says, in the language of the interface. Clues are numbered from 1. */
export function narrate(riddle: Riddle, { steps }: Pick<RiddleExplanation, 'steps'>, t: Translate): string[] {
  const narrator = new Narrator(new FactWords(riddle, t), t)
  return steps.map((step) => narrator.tell(step))
}

/** A step's reasoning, with a clause of the caller's where its marks would be. */
export function narrateUpTo(riddle: Riddle, step: RiddleStep, conclusion: string, t: Translate): string {
  const words = new FactWords(riddle, t)
  return step.technique === 'carry-over'
    ? t('zebra-step-compare', { group: words.listOf('and', step.focus) })
    : new Narrator(words, t).tell(step, conclusion)
}

class Narrator {
  constructor(
    private readonly words: FactWords,
    private readonly t: Translate,
  ) {}

  tell(step: RiddleStep, effects = this.words.facts(step.effects)): string {
    const { words, t } = this
    const { technique, focus, assumed, chain = [] } = step
    const args = {
      clues: this.clueNumbers(step.clues),
      count: step.clues.length,
      because: words.facts(step.reads),
      grounds: step.reads.length,
      effects,
    }
    if (step.contradiction)
      return t(step.clues.length > 0 ? 'zebra-step-clue-fails' : 'zebra-step-impasse', args)
    if (assumed) {
      const links = chain.slice(0, -1).map((link) => this.consequence(link))
      const last = chain.at(-1)?.clues ?? []
      return t(`zebra-step-${technique}`, {
        ...args,
        assumed: words.facts([assumed]),
        chain: links.join('; '),
        links: links.length,
        outcome: t('zebra-step-outcome', { clues: this.clueNumbers(last), count: last.length }),
      })
    }
    switch (technique) {
      case 'carry-over':
        return this.carryOver(step)
      case 'last-option':
        return t('zebra-step-last-option', { ...args, subject: words.name(focus[0]) })
      case 'subset':
        return t('zebra-step-subset', {
          ...args,
          members: words.listOf('and', focus.slice(0, focus.length / 2)),
          options: words.listOf('and', focus.slice(focus.length / 2)),
        })
      case 'overlap':
        return t('zebra-step-overlap', { ...args, place: words.name(focus[focus.length - 1]) })
      default:
        return t(`zebra-step-${technique}`, args)
    }
  }

  private carryOver({ focus, effects }: RiddleStep): string {
    const { words, t } = this
    const outsiders = effects
      .flatMap((fact) => [fact.a, otherSide(fact)])
      .filter((side) => !focus.includes(side))
    const args = {
      group: words.listOf('and', focus),
      size: focus.length,
      outsiders: words.listOf('and', outsiders),
    }
    if (!effects.some(({ holds }) => holds)) return t('zebra-step-share', args)
    const joined = t('zebra-step-join', args)
    return outsiders.length > 0 ? `${joined} ${t('zebra-step-share-too', args)}` : joined
  }

  private consequence({ clues, effects }: ChainLink): string {
    const args = { effects: this.words.facts(effects), clues: this.clueNumbers(clues), count: clues.length }
    return this.t('zebra-step-consequence', args)
  }

  private clueNumbers(clues: readonly number[]): string {
    return this.words.list(
      'and',
      clues.map((clue) => String(clue + 1)),
    )
  }
}
