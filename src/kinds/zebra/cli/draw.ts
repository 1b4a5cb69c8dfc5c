import { drawTable } from '@/cli/kit/table'
import type { Candidate } from '@/core/gates'
import type { Translate } from '@/core/messages/translator'
import type { Riddle, RiddleSolution } from '../rules/model'
import type { RiddleExplanation } from '../rules/trace'
import { introOf, positionLabels, questionsOf, withSentences } from '../wording'

export function draw({ puzzle, solution }: Candidate<Riddle, RiddleSolution>, t: Translate): string {
  const cast = puzzle.categories.map(({ name, items }) => `${name}: ${items.join(', ')}`)
  const width = String(puzzle.clues.length).length
  const clues = withSentences(puzzle).clues.map(({ text: sentence = '', foothold }, index) => {
    return `${String(index + 1).padStart(width)}. ${foothold ? t('zebra-cli-foothold', { sentence }) : sentence}`
  })
  const table = drawTable([
    ['', ...positionLabels(puzzle)],
    ...puzzle.categories.map(({ name, items }) => [name, ...(solution?.[name] ?? items.map(() => ''))]),
  ])
  return [[introOf(puzzle)], cast, clues, questionsOf(puzzle), [table]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

export function conclude(riddle: Riddle, { answers }: RiddleExplanation, t: Translate): string[] {
  return questionsOf(riddle).map((question, index) => {
    const found = answers.find((answer) => answer.question === riddle.questions?.[index])
    if (!found) return t('zebra-cli-unanswered', { question })
    const { answer, step } = found
    const name =
      typeof answer === 'number' ? positionLabels(riddle)[answer - 1] : answer.slice(answer.indexOf(':') + 1)
    return t('zebra-cli-answer', { question, answer: name, step: step + 1 })
  })
}
