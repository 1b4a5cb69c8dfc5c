<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { DIFFICULTIES, type Difficulty } from '@/core/difficulty'
import { message } from '@/core/message'
import { isDate, WEEKDAYS } from '@/documents/feed/calendar'
import { feedFiles, INDEX_NAME, readFeedIndex } from '@/documents/feed/files'
import { MAX_DAYS, type Revision } from '@/documents/feed/schedule'
import { bridge } from '../../bridge'
import { t } from '../../kit/i18n'
import TextField from '../../kit/TextField.vue'
import ToneIcon from '../../kit/ToneIcon.vue'
import { useNotices } from '../../state/notices'
import { usePublishing, type Edition } from '../publishing'
import TargetPane from '../TargetPane.vue'
import { weekdayName } from './dates'
import { feedChoices, planFeed, type FeedChoices } from './feed-plan'
import FeedCalendar from './FeedCalendar.vue'
import FeedDay from './FeedDay.vue'
import { chooseAndRead } from './files'
import type { Review } from './proofs'
import ReviewNotes from './ReviewNotes.vue'

const props = defineProps<{ edition: Edition; review: Review }>()
const publishing = usePublishing()
const { notify, settle } = useNotices()
const today = new Date().toISOString().slice(0, 10)

const choices = computed(() => {
  const chosen = feedChoices(publishing.imprint.targets?.feed)
  return { ...chosen, start: chosen.start ?? today }
})
/** Made since the feed was last saved. */
const revisions = shallowRef<readonly Revision[]>([])
const plan = computed(() => planFeed(choices.value, props.review.ready, revisions.value))
const picked = ref<string>()
const day = computed(() => {
  const { days } = plan.value.schedule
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

/** The index that was opened, which the feed that continues it replaces. */
let indexPath: string | undefined

async function openIndex(): Promise<void> {
  await chooseAndRead('json', (text, _name, path) => {
    const { schedule, answers } = readFeedIndex(text)
    indexPath = path
    const start = schedule.days.at(0)?.date ?? today
    continueFrom(text, {
      curve: [...schedule.curve],
      answers,
      start,
      days: schedule.days.length || undefined,
    })
  })
}

const isSaving = ref(false)

async function save(): Promise<void> {
  if (isSaving.value) return
  const { schedule } = plan.value
  const included = revisions.value
  const feed = { header: props.edition.header, schedule, answers: choices.value.answers }
  const files = feedFiles(feed, props.review.ready).map((file) =>
    file.name === INDEX_NAME ? { ...file, standsInFor: indexPath } : file,
  )
  isSaving.value = true
  const folder = settle(await bridge.saveFolder({ files }).finally(() => (isSaving.value = false)))
  if (!folder) return
  // A year's files take a while, and a day may have been changed meanwhile.
  revisions.value = revisions.value.filter((revision) => !included.includes(revision))
  choose({ published: files.at(-1)?.text })
  notify(message('data-feed-done', { count: schedule.days.length, folder: folder.name }))
}
</script>

<template>
  <TargetPane>
    <div class="stage">
      <div class="calendar">
        <div class="scroll stack">
          <ReviewNotes :edition="edition" :review="review" />
          <p role="status">{{ plan.news.map((news) => t(news)).join(' ') }}</p>
          <div
            v-if="plan.warnings.length > 0"
            class="callout row"
            :class="plan.complete ? 'tone-warn' : 'tone-bad'"
          >
            <ToneIcon :tone="plan.complete ? 'warn' : 'bad'" />
            <ul>
              <li v-for="(warning, index) in plan.warnings" :key="index">{{ t(warning) }}</li>
            </ul>
          </div>
          <FeedCalendar v-if="day" :schedule="plan.schedule" :picked="day.date" @pick="picked = $event" />
        </div>
      </div>
      <FeedDay
        v-if="day"
        :day="day"
        :schedule="plan.schedule"
        :entries="review.ready"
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
        <label v-for="(name, weekday) in WEEKDAYS" :key="name" class="row weekday">
          <span class="grow">{{ weekdayName(weekday, 'long') }}</span>
          <select :value="choices.curve[weekday]" @change="chooseLevel(weekday, levelOf($event))">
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
      <progress v-if="isSaving" :aria-label="t('print-progress')" />
      <button type="button" class="button primary" :disabled="!plan.complete || !day" @click="save">
        {{ t('data-save-feed') }}
      </button>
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
