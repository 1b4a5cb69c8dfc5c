<script setup lang="ts">
import type { Chart, ChartConfiguration } from 'chart.js'
import { onUnmounted, shallowRef, useTemplateRef, watch } from 'vue'
import { whenIdle } from '../after-paint'
import { designTokens } from '../theme'

// A chart with its table. The table is always there for a screen reader, and `asTable` shows it instead.
const props = defineProps<{
  label: string
  config: ChartConfiguration<'bar' | 'line'>
  columns: readonly string[]
  rows: readonly (readonly (string | number)[])[]
  asTable?: boolean
}>()

const TABLE_PAUSE_MS = 400
const canvas = useTemplateRef<HTMLCanvasElement>('canvas')
const library = shallowRef<typeof Chart>()
let chart: Chart<'bar' | 'line'> | undefined
let redrawing: Promise<void> | undefined

void import('./chart-library').then((loaded) => (library.value = loaded.Chart))

watch([canvas, library, () => props.config], ([element, ChartClass, config]) => {
  if (!element || !ChartClass) return
  const token = designTokens()
  ChartClass.defaults.color = token('text-muted')
  ChartClass.defaults.borderColor = token('line')
  ChartClass.defaults.font.family = token('font-interface')
  if (!chart) {
    chart = new ChartClass(element, { ...config })
    return
  }
  // Redrawing takes several milliseconds, which the answer to a key or a click should not wait for.
  redrawing ??= whenIdle().then(redraw)
})

function redraw(): void {
  redrawing = undefined
  if (!chart) return
  chart.data = props.config.data
  chart.options = props.config.options ?? {}
  chart.update()
}

/** While the table is out of sight, it waits for a pause in the changes. */
const tabled = shallowRef(props.rows)
watch([() => props.rows, () => props.asTable], ([rows, asTable], _before, onCleanup) => {
  if (asTable) tabled.value = rows
  const timer = setTimeout(() => (tabled.value = rows), TABLE_PAUSE_MS)
  onCleanup(() => clearTimeout(timer))
})
onUnmounted(() => {
  chart?.destroy()
  chart = undefined
})
</script>

<template>
  <div class="figure">
    <div v-show="!asTable" class="plot"><canvas ref="canvas" role="img" :aria-label="label" /></div>
    <div :class="asTable ? 'rows' : 'visually-hidden'" :tabindex="asTable ? 0 : undefined">
      <table class="data-table" :aria-label="label">
        <thead>
          <tr>
            <th v-for="column in columns" :key="column" scope="col">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, index) in tabled" :key="index">
            <td v-for="(cell, column) in row" :key="column">
              <slot name="cell" :value="cell" :row="index" :column="column">{{ cell }}</slot>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.figure {
  position: relative;
}
.plot,
.rows {
  position: absolute;
  inset: 0;
}
.rows {
  overflow: auto;
}
</style>
