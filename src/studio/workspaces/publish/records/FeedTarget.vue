<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { message } from '@/core/messages'
import { readFeedIndex } from '@/documents/feed'
import { isDate, todayInUtc } from '@/publish/feed/calendar'
import { MAX_DAYS, type Revision } from '@/publish/feed/schedule'
import { stopsExport } from '@/publish/findings'
import { t } from '@/studio/widgets/i18n'
import TextField from '@/studio/widgets/TextField.vue'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import { useNotices } from '@/studio/shell/notices'
import ExportButton from '../ExportButton.vue'
import { exportFolder, useExport } from '../exporting'
import { usePublisher } from '../proving'
import { publisher } from '../publisher'
import { usePublishing, type Publishable } from '../publishing'
import TargetPane from '../TargetPane.vue'
import { weekdayName } from './dates'
import { feedChoices, type FeedChoices } from './feed-choices'
import FeedCalendar from './FeedCalendar.vue'
import FeedDay from './FeedDay.vue'

const { subject } = defineProps<{ subject: Publishable }>()
const publishing = usePublishing()
const { notify } = useNotices()
const today = todayInUtc()

const choices = computed(() => {
  const chosen = feedChoices(publishing.imprint.targets?.feed)
  return { ...chosen, start: chosen.start ?? today }
})
/** Made since the feed was last saved. */
const revisions = shallowRef<readonly Revision[]>([])
const request = computed(() => {
  const { answers, published } = choices.value
  // The box is ticked from the start, so only for a feed that it was shown with does it bring answers back.
  const options = {
    ...choices.value,
    answers: answers && !published ? undefined : answers,
    revisions: revisions.value,
  }
  return { ...subject.request, options }
})
const { answer: plan, failure } = usePublisher(
  () => request.value,
  (asked, signal) => publisher('feed', asked, signal),
)
const findings = computed(() =>
  failure.value ? [{ severity: 'error', message: failure.value } as const] : (plan.value?.findings ?? []),
)
const news = computed(() => findings.value.filter(({ severity }) => severity === 'note'))
const warnings = computed(() => findings.value.filter(({ severity }) => severity !== 'note'))
const tone = computed(() => (stopsExport(findings.value) ? 'bad' : 'warn'))
const picked = ref<string>()
const day = computed(() => {
  const days = plan.value?.schedule.days ?? []
  return days.find(({ date }) => date === picked.value) ?? days.at(0)
})

function choose(change: Partial<FeedChoices>): void {
  publishing.remember('feed', { ...choices.value, ...change })
}

function chooseStart(text: string): void {
  if (isDate(text.trim())) choose({ start: text.trim() })
  else notify(message('feed-bad-date', { date: text }), 'bad')
}

function chooseDays(text: string): void {
  const days = text.trim() === '' ? undefined : Number(text)
  if (days === undefined || (Number.isInteger(days) && days >= 1 && days <= MAX_DAYS)) choose({ days })
  else notify(message('data-feed-bad-days', { max: MAX_DAYS }), 'bad')
}

function chooseLevel(weekday: number, level: Difficulty): void {
  choose({ curve: choices.value.curve.with(weekday, level) })
}

function levelOf({ target }: Event): Difficulty {
  return DIFFICULTIES[target instanceof HTMLSelectElement ? target.selectedIndex : 0]
}

function continueFrom(published: string | undefined, change: Partial<FeedChoices> = {}): void {
  revisions.value = []
  choose({ published, ...change })
}

async function openIndex(): Promise<void> {
  await publishing.choose('json', (text) => {
    const { schedule, answers } = readFeedIndex(text)
    const start = schedule.days.at(0)?.date ?? today
    continueFrom(text, {
      curve: [...schedule.curve],
      answers,
      start,
      days: schedule.days.length || undefined,
    })
  })
}

const exporting = useExport('feed', async (job) => {
  const included = revisions.value
  const saved = await exportFolder('feed', request.value, job)
  const index = saved?.files.at(-1)?.content
  if (!saved || typeof index !== 'string') return
  // A year's files take a while, and a day may have been changed meanwhile.
  revisions.value = revisions.value.filter((revision) => !included.includes(revision))
  choose({ published: index, answers: readFeedIndex(index).answers })
  notify(message('data-feed-done', { count: saved.count, folder: saved.folder.name }))
})
</script>

<template>
  <TargetPane>
    <div class="stage">
      <div class="calendar">
        <div class="scroll stack">
          <p role="status">{{ news.map((each) => t(each.message)).join(' ') }}</p>
          <div v-if="warnings.length > 0" class="callout row" :class="`tone-${tone}`">
            <ToneIcon :tone="tone" />
            <ul>
              <li v-for="(warning, index) in warnings" :key="index">{{ t(warning.message) }}</li>
            </ul>
          </div>
          <FeedCalendar
            v-if="plan && day"
            :schedule="plan.schedule"
            :picked="day.date"
            @pick="picked = $event"
          />
        </div>
      </div>
      <FeedDay
        v-if="plan && day"
        :day="day"
        :feed="plan"
        :revised="revisions.length > 0"
        @revise="revisions = [...revisions, $event]"
        @take-back="revisions = revisions.slice(0, -1)"
      />
    </div>
    <template #options>
      <div class="row">
        <label class="field">
          <span>{{ t('data-feed-start') }}</span>
          <TextField kept-as="feed-start" :value="choices.start" @commit="chooseStart" />
        </label>
        <label class="field">
          <span>{{ t('data-feed-days') }}</span>
          <TextField
            kept-as="feed-days"
            :value="String(choices.days ?? '')"
            inputmode="numeric"
            :placeholder="t('data-feed-all')"
            @commit="chooseDays"
          />
        </label>
      </div>
      <fieldset>
        <legend class="section-title">{{ t('data-feed-curve') }}</legend>
        <label v-for="(wanted, weekday) in choices.curve" :key="weekday" class="row weekday">
          <span class="grow">{{ weekdayName(weekday, 'long') }}</span>
          <select :value="wanted" @change="chooseLevel(weekday, levelOf($event))">
            <option v-for="level in DIFFICULTIES" :key="level" :value="level">
              {{ t(`difficulty-${level}`) }}
            </option>
          </select>
        </label>
      </fieldset>
      <label class="row">
        <input type="checkbox" :checked="choices.answers" @change="choose({ answers: !choices.answers })" />
        {{ t('data-feed-answers') }}
      </label>
      <p class="muted">{{ t(choices.published ? 'data-feed-continuing' : 'data-feed-new') }}</p>
      <button type="button" class="button" @click="openIndex">{{ t('data-feed-open') }}</button>
      <button v-if="choices.published" type="button" class="button" @click="continueFrom(undefined)">
        {{ t('data-feed-forget') }}
      </button>
    </template>
    <template #actions>
      <ExportButton :label="t('data-save-feed')" :task="exporting" :is-blocked="tone === 'bad' || !day" />
    </template>
  </TargetPane>
</template>

<style scoped>
.stage {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}
.calendar {
  position: relative;
  flex: 1;
}
.callout {
  align-items: start;
}
.callout svg {
  margin-top: 2px;
}
progress {
  width: 100%;
}
fieldset {
  border: 0;
}
legend {
  padding: 0;
}
.weekday {
  margin-top: var(--space-1);
}
select {
  width: 50%;
}
input[type='checkbox'] {
  margin: 0;
}
</style>
