import type { ChartConfiguration } from 'chart.js'
import type { Step } from '@/core/kind/logic'
import { t } from '@/studio/widgets/i18n'
import { designTokens } from '@/studio/widgets/theme'

/** The width of the value axis. The scrubber is indented by as much, so that it lines up with the bars. */
export const AXIS_WIDTH = 26

/** Moves available at each step. Steps not yet taken are faint, a triangle marks each stall, and a dashed line is the previous version. */
export function traceChart(
  steps: readonly Step[],
  previous: readonly Step[],
  taken: number,
  pick: (step: number) => void,
): ChartConfiguration<'bar' | 'line'> {
  const token = designTokens()
  const [accent, plain, stall, faint, warn] = ['accent', 'chart-plain', 'chart-stall', 'line', 'warn'].map(
    token,
  )
  const tallest = Math.max(2, ...[...steps, ...previous].map(({ moves }) => moves))

  function barColor(step: Step, index: number): string {
    if (index === taken - 1) return accent
    if (index >= taken) return faint
    return step.stall ? stall : plain
  }

  return {
    type: 'bar',
    data: {
      labels: Array.from({ length: Math.max(steps.length, previous.length) }, (_, index) => index + 1),
      datasets: [
        {
          type: 'bar',
          data: steps.map(({ moves }) => moves),
          backgroundColor: steps.map(barColor),
          hoverBackgroundColor: accent,
          borderRadius: 2,
          categoryPercentage: 1,
          barPercentage: 0.8,
        },
        {
          type: 'line',
          data: steps.map((step) => (step.stall ? step.moves + tallest * 0.16 : null)),
          showLine: false,
          pointStyle: 'triangle',
          pointRotation: 180,
          pointRadius: steps.length > 100 ? 3 : 5,
          pointBorderWidth: 0,
          backgroundColor: warn,
          clip: false,
        },
        {
          type: 'line',
          data: previous.map(({ moves }) => moves),
          order: -1,
          borderColor: token('text-muted'),
          borderWidth: 1.25,
          borderDash: [3, 2],
          pointRadius: 0,
          pointHoverRadius: 0,
        },
      ],
    },
    options: {
      layout: { autoPadding: false, padding: { top: 6, bottom: 0 } },
      interaction: { mode: 'index', intersect: false },
      onClick: (_event, elements) => {
        if (elements.length > 0) pick(elements[0].index + 1)
      },
      scales: {
        // Hidden labels would still be measured, to see which of them to skip.
        x: { display: false, ticks: { autoSkip: false } },
        y: {
          min: 0,
          max: tallest * 1.2,
          border: { display: false },
          grid: { color: faint, drawTicks: false },
          afterBuildTicks: (axis) => (axis.ticks = [{ value: 0 }, { value: tallest }]),
          ticks: { color: token('text-muted'), padding: 5, precision: 0 },
          afterFit: (axis) => (axis.width = AXIS_WIDTH),
        },
      },
      plugins: {
        tooltip: {
          displayColors: false,
          filter: ({ datasetIndex }) => datasetIndex === 0,
          callbacks: {
            title: () => '',
            label: ({ dataIndex }) =>
              t('trace-tooltip', { step: dataIndex + 1, moves: steps[dataIndex].moves }),
          },
        },
      },
    },
  }
}
