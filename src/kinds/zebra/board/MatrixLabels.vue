<script setup lang="ts">
import { computed } from 'vue'
import type { MatrixLayout } from './matrix-layout'

// The headings of the matrix. They are a component of their own, so that new marks do not draw them again.
const props = defineProps<{
  layout: MatrixLayout
  /** By heading. */
  names: readonly string[]
  lit: readonly number[]
  underlined: readonly number[]
  playing: boolean
}>()
const emit = defineEmits<{ heading: [heading: number] }>()

interface Label {
  readonly heading: number
  readonly at: readonly [x: number, y: number]
  readonly fontSize: number
}

const LONGEST_NAME = 12

/** The turned labels share one transform: with one each, every frame of the whole window takes longer to compose. */
const labelGroups = computed(() => {
  const place = props.layout
  const { labelWidth, labelHeight } = place.look
  const middle = place.cell / 2
  const areShort = props.names
    .slice(0, place.size)
    .every(({ length }) => length <= Math.max(2, place.cell / 10))
  const isUpright = (heading: number): boolean => areShort && place.groupOf(heading) === 0
  const group = (
    headings: readonly number[],
    side: 'row' | 'column',
    at: (heading: number) => [x: number, y: number],
  ): Label[] =>
    headings.map((heading) => ({
      heading,
      at: at(heading),
      fontSize: place.fontFor(shortened(props.names[heading]), side),
    }))
  const [upright, turned] = [
    place.columns.filter(isUpright),
    place.columns.filter((each) => !isUpright(each)),
  ]
  return [
    { anchor: 'end', labels: group(place.rows, 'row', (each) => [labelWidth - 5, place.y(each) + middle]) },
    {
      anchor: 'middle',
      labels: group(upright, 'column', (each) => [place.x(each) + middle, labelHeight - 8]),
    },
    {
      anchor: 'start',
      transform: 'rotate(-90)',
      labels: group(turned, 'column', (each) => [4 - labelHeight, place.x(each) + middle]),
    },
  ]
})

function shortened(name: string): string {
  const letters = Array.from(name)
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name
}
</script>

<template>
  <g
    v-for="{ anchor, transform, labels } in labelGroups"
    :key="anchor"
    :class="{ playing }"
    :text-anchor="anchor"
    :transform="transform"
  >
    <text
      v-for="{ heading, at, fontSize } in labels"
      :key="heading"
      :class="[
        heading >= layout.size && `hue-${layout.groupOf(heading) - 1}`,
        {
          lit: lit.includes(heading),
          chosen: underlined.includes(heading),
        },
      ]"
      :x="at[0]"
      :y="at[1]"
      :font-size="fontSize"
      @click="emit('heading', heading)"
    >
      <title>{{ names[heading] }}</title>
      {{ shortened(names[heading]) }}
    </text>
  </g>
</template>

<style scoped>
text {
  dominant-baseline: central;
  fill: var(--hue, var(--text-muted));
  cursor: pointer;
}
.lit {
  font-weight: 700;
}
.chosen {
  text-decoration: underline;
}
.playing text {
  cursor: default;
}
@media (forced-colors: active) {
  .playing text {
    fill: CanvasText;
  }
}
</style>
