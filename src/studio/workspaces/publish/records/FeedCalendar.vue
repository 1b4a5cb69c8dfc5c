<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import type { Day, Schedule } from '@/documents/feed'
import { dayAfter, weekdayOf } from '@/publish/feed/calendar'
import { levelWanted } from '@/publish/feed/schedule'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { dayName, monthName, weekdayName } from './dates'
import LevelPips from './LevelPips.vue'

/** A year that starts midway through a month touches thirteen. */
const MONTHS_A_PAGE = 13
const HUES = { easy: 'hue-2', normal: 'hue-0', hard: 'hue-3', expert: 'hue-1' }
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }

const props = defineProps<{ schedule: Schedule; picked: string }>()
const emit = defineEmits<{ pick: [date: string] }>()
const root = useTemplateRef<HTMLElement>('root')

const monthOf = (date: string): string => date.slice(0, 7)
const byDate = computed(() => new Map(props.schedule.days.map((day) => [day.date, day])))
const months = computed(() => [...new Set(props.schedule.days.map(({ date }) => monthOf(date)))])
const first = computed(
  () => Math.floor(months.value.indexOf(monthOf(props.picked)) / MONTHS_A_PAGE) * MONTHS_A_PAGE,
)

function datesOf(month: string): { date: string; day?: Day }[] {
  const dates = []
  for (let date: string | undefined = `${month}-01`; date && monthOf(date) === month; date = dayAfter(date)) {
    dates.push({ date, day: byDate.value.get(date) })
  }
  return dates
}

function classOf(day: Day): string[] {
  if ('withdrawn' in day) return ['withdrawn']
  return [HUES[day.level], day.level === levelWanted(props.schedule, day.date) ? '' : 'borrowed']
}

function labelOf(day: Day): string {
  const detail = 'level' in day ? t(`difficulty-${day.level}`) : t('data-feed-withdrawn')
  return t('place', { place: dayName(day.date), detail })
}

function turn(pages: number): void {
  const month = months.value[first.value + pages * MONTHS_A_PAGE]
  emit('pick', props.schedule.days.find(({ date }) => monthOf(date) === month)?.date ?? props.picked)
}

async function move(event: KeyboardEvent): Promise<void> {
  const step = STEPS[event.key]
  if (step === undefined) return
  event.preventDefault()
  const { days } = props.schedule
  const at = days.findIndex(({ date }) => date === props.picked) + step
  if (at in days) emit('pick', days[at].date)
  await nextTick()
  root.value?.querySelector<HTMLElement>('.day[aria-pressed="true"]')?.focus()
}
</script>

<template>
  <div ref="root" class="stack">
    <div class="legend row muted">
      <span v-for="level in DIFFICULTIES" :key="level" class="key" :class="HUES[level]">
        <LevelPips :level="level" />{{ t(`difficulty-${level}`) }}
      </span>
      <span class="key grow"><i class="borrowed" />{{ t('data-feed-borrowed') }}</span>
      <template v-if="months.length > MONTHS_A_PAGE">
        <IconButton
          :icon="ChevronLeft"
          :label="t('data-feed-earlier')"
          :disabled="first === 0"
          @click="turn(-1)"
        />
        <IconButton
          :icon="ChevronRight"
          :label="t('data-feed-later')"
          :disabled="first + MONTHS_A_PAGE >= months.length"
          @click="turn(1)"
        />
      </template>
    </div>
    <div class="months">
      <div
        v-for="month in months.slice(first, first + MONTHS_A_PAGE)"
        :key="month"
        class="month"
        role="group"
        :aria-label="monthName(`${month}-01`)"
      >
        <h3 class="section-title">{{ monthName(`${month}-01`) }}</h3>
        <span v-for="weekday in schedule.curve.keys()" :key="weekday" class="muted" aria-hidden="true">
          {{ weekdayName(weekday, 'narrow') }}
        </span>
        <template v-for="({ date, day }, index) in datesOf(month)" :key="date">
          <button
            v-if="day"
            type="button"
            class="day"
            :class="classOf(day)"
            :style="{ gridColumn: weekdayOf(date) + 1 }"
            :aria-label="labelOf(day)"
            :aria-pressed="date === picked"
            :tabindex="date === picked ? 0 : -1"
            @click="emit('pick', date)"
            @keydown="move"
          >
            {{ index + 1 }}<LevelPips v-if="'level' in day" :level="day.level" />
          </button>
          <span v-else class="outside muted" :style="{ gridColumn: weekdayOf(date) + 1 }" aria-hidden="true">
            {{ index + 1 }}
          </span>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.legend {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-3);
}
.key {
  display: inline-flex;
  gap: 6px;
  align-items: center;
  min-width: max-content;
}
.key i.borrowed {
  width: 12px;
  height: 12px;
  border-radius: 3px;
}
.months {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(212px, 1fr));
  gap: var(--space-3);
}
.month {
  display: grid;
  grid-template-columns: repeat(7, 1fr);
  gap: 2px;
  align-content: start;
  padding: var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  text-align: center;
}
h3 {
  grid-column: 1 / -1;
  padding-inline: var(--space-1);
  text-align: left;
}
.day,
.outside {
  display: flex;
  flex-direction: column;
  align-items: center;
  height: 28px;
  padding-top: 2px;
  border: 1px solid transparent;
  border-radius: var(--space-1);
  font-size: var(--text-tiny);
  font-variant-numeric: tabular-nums;
}
.day {
  background: color-mix(in srgb, var(--hue, var(--text-muted)) 14%, transparent);
  font-weight: 500;
}
.borrowed {
  border: 1px dashed var(--hue, currentColor);
}
.withdrawn {
  text-decoration: line-through;
}
.day[aria-pressed='true'] {
  outline: 2px solid var(--text);
  outline-offset: -1px;
}
.day:focus-visible {
  outline: 3px solid var(--accent);
  outline-offset: 0;
}
</style>
