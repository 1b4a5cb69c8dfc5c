<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed } from 'vue'
import { depthText, type Face } from './face'

/** About as many characters as three lines of pencil marks hold. */
const MARKS_ROOM = 15

const props = defineProps<{ face: Face }>()

const marks = computed(() => {
  // A long stretch, such as 120…999, is broken over two lines.
  const all = (props.face.candidates ?? []).flatMap((text) => (text.length > 5 ? text.split(/(?<=…)/) : text))
  const fits = (count: number): boolean => all.slice(0, count).join(' ').length <= MARKS_ROOM
  if (fits(all.length)) return all
  return [...all.slice(0, Math.max(1, all.findIndex((_, index) => !fits(index + 1)) - 1)), '⋯']
})
const characters = computed(() => {
  const { pair, text } = props.face
  return Math.max(1, ...(pair ?? (marks.value.length > 0 ? marks.value : [text])).map(({ length }) => length))
})
</script>

<template>
  <span
    class="face"
    :class="[face.type, face.tone && `toned tone-${face.tone}`, { ringed: face.ringed, solved: face.solved }]"
    :style="{ '--characters': characters, '--shade': face.solved?.shade }"
  >
    <span v-if="face.pair" class="pair">
      <span v-for="(value, index) in face.pair" :key="index">{{ value }}</span>
    </span>
    <span v-else-if="marks.length > 0" class="marks">
      <span v-for="mark in marks" :key="mark">{{ mark }}</span>
    </span>
    <span v-else class="value" :class="{ unknown: face.text === '?', typing: face.typing }">{{
      face.text
    }}</span>
    <template v-if="face.solved">
      <span class="order">{{ face.solved.order }}</span>
      <span class="depth">{{ depthText(face.solved.depth) }}</span>
    </template>
    <span v-if="face.breaksStall" class="stall system-colors" />
    <span v-if="face.icon" class="corner icon"><component :is="face.icon" :stroke-width="3.2" /></span>
    <span v-if="face.locked" class="corner lock"><Lock :stroke-width="2.8" /></span>
  </span>
</template>

<style scoped>
.face {
  --small: clamp(9px, 0.19em, 12px);
  --corner: clamp(14px, 0.3em, 20px);
  position: relative;
  display: grid;
  place-items: center;
  width: 1em;
  height: 1em;
  border-radius: 0.18em;
  font-size: var(--unit);
  font-variant-numeric: tabular-nums;
  line-height: 1;
}
.value {
  font-size: min(0.42em, 1.14em / var(--characters));
  letter-spacing: -0.02em;
}
.given {
  border: 1px solid var(--line-strong);
  background: var(--raised);
  box-shadow: 0 0.035em 0 var(--line-strong);
  font-weight: 700;
}
.hole {
  border: clamp(1px, 0.035em, 2px) dashed var(--accent);
  background: color-mix(in oklab, var(--accent) calc(4% + var(--shade, 0) * 26%), var(--surface));
  color: var(--accent);
  font-weight: 500;
}
.hole.solved .value {
  color: color-mix(in oklab, var(--accent) 55%, var(--text));
}
.unknown {
  opacity: 0.6;
}
.typing {
  padding-right: 1px;
  border-right: 2px solid;
}
.operator,
.equals {
  width: 0.48em;
  height: 0.48em;
  border-radius: 50%;
}
.operator {
  background: var(--surface);
  font-weight: 600;
}
.operator .value,
.equals .value {
  margin-top: -0.14em;
  font-size: clamp(0.36em, 21px, 0.46em);
}
.equals {
  font-weight: 700;
}
.toned:is(.given, .hole) {
  border-color: var(--tone);
  background: var(--tone-soft);
}
.toned:not(.given) {
  color: var(--tone);
}
.ringed {
  box-shadow: 0 0 0 clamp(1px, 0.06em, 3px) var(--tone, var(--accent));
}
.ringed.hole {
  border-color: transparent;
  font-weight: 700;
}

.marks {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em 0.4em;
  padding-inline: 2px;
  justify-content: center;
  font-size: min(clamp(0.19em, 10.5px, 0.25em), 1.4em / var(--characters));
  font-weight: 600;
  letter-spacing: -0.03em;
}
.pair {
  display: grid;
  place-items: center;
  font-size: min(0.29em, 1.1em / var(--characters));
  font-weight: 700;
}
.pair :nth-child(2) {
  margin-top: -0.15em;
  font-size: 0.7em;
  font-weight: 400;
}

.order,
.corner {
  position: absolute;
  display: grid;
  place-items: center;
  box-shadow: 0 0 0 1.5px var(--surface);
  color: var(--surface);
}
.order {
  top: -4px;
  left: -4px;
  min-width: 1.6em;
  height: 1.6em;
  padding-inline: 2px;
  border-radius: 1em;
  background: var(--accent);
  font-size: var(--small);
  font-weight: 700;
}
.depth {
  position: absolute;
  right: 0.3em;
  bottom: 0.15em;
  color: var(--text);
  font-size: var(--small);
}
.corner {
  width: var(--corner);
  height: var(--corner);
  border-radius: 50%;
}
.corner svg {
  width: 68%;
  height: 68%;
}
.icon {
  top: -5px;
  right: -5px;
  background: var(--tone);
}
.lock {
  bottom: -5px;
  left: -5px;
  background: var(--text);
}
.stall {
  position: absolute;
  top: -5px;
  right: -3px;
  width: var(--corner);
  height: calc(0.85 * var(--corner));
  background: var(--chart-stall);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}
</style>
