import { percentile } from '@/core/statistics'
import { chosenParts, ratioCell, report, SPREAD_HEADERS, spreadCells, type Suite } from '../measure'
import { boardVerdicts, riddleVerdicts, slotCandidates, type Answers } from '../studio/answers'
import { launches } from '../studio/launch'
import { Stage } from '../studio/stage'

type Part = (stage: Stage) => Promise<void>

function answering(title: string, targetMs: number, measure: (stage: Stage) => Promise<Answers>): Part {
  return async (stage) => {
    const { result, megabytes } = await measure(stage)
    const row = (name: string, times: readonly number[]): string[] => [
      name,
      ...spreadCells(times),
      ratioCell(percentile(times, 0.95), targetMs),
      String(megabytes),
    ]
    const interim = result.filter(({ fresh, exact }) => exact > fresh).length
    report(`${title}, in ms, over ${result.length} runs`, [
      ['to', ...SPREAD_HEADERS, `p95 against ${targetMs}`, 'peak MB'],
      row(
        'the answer',
        result.map(({ fresh }) => fresh),
      ),
      ...(interim > 0
        ? [
            row(
              `the exact count, which came later in ${interim}`,
              result.map(({ exact }) => exact),
            ),
          ]
        : []),
    ])
  }
}

const PARTS: Readonly<Record<string, Part>> = {
  riddle: answering('Keystroke to painted verdict, 6×6 riddle', 50, riddleVerdicts),
  board: answering('Keystroke to painted verdict, 11×11 math board', 50, boardVerdicts),
  slots: answering('Click on a slot to painted candidates, 15×15', 100, slotCandidates),
  launch: launches,
}

// Usage: npm run bench -- studio [--part riddle|board|slots|launch]
export const suite: Suite = (args) =>
  Stage.use(async (stage) => {
    for (const part of chosenParts(PARTS, args)) await part(stage)
  })
