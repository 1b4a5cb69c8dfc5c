<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import type { LeftOut } from '../../engine/vocabulary'
import type { Vocabulary } from '../../formats/vocabulary'

const props = defineProps<{ vocabulary: Vocabulary; leftOut: readonly LeftOut[] }>()

const rows = computed(() =>
  props.vocabulary.rows.map((row) => {
    if (row.type === 'unusable')
      return { ...row, shown: row.word, respelling: undefined, tone: 'bad', remarks: [row.reason] } as const
    const shown = `${row.answer} (${row.enumeration})`
    const omission = props.leftOut.find(({ line, word }) => line === row.line && word === row.word)
    if (omission) return { ...row, shown, tone: 'bad', remarks: [omission.reason] } as const
    return { ...row, shown, tone: row.warnings.length > 0 ? 'warn' : 'good', remarks: row.warnings } as const
  }),
)
</script>

<template>
  <div class="rows" tabindex="0">
    <p v-for="(note, index) in vocabulary.notes" :key="index" class="muted">{{ t(note) }}</p>
    <table class="data-table" :aria-label="t('crossword-table-reading')">
      <thead>
        <tr>
          <th v-for="column in ['line', 'answer', 'clue']" :key="column" scope="col">
            {{ t(`crossword-vocabulary-${column}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ line, shown, clue, tone, remarks, respelling }, index) in rows"
          :key="index"
          :class="`tone-${tone}`"
        >
          <td class="line">
            <span class="row"><ToneIcon :tone="tone" :size="13" />{{ line }}</span>
          </td>
          <td class="answer">{{ shown }}</td>
          <td>
            {{ clue }}
            <p v-if="respelling" class="muted">{{ t(respelling) }}</p>
            <p v-for="(remark, place) in remarks" :key="place" class="remark">{{ t(remark) }}</p>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.rows {
  flex: 1;
  overflow: auto;
}
td {
  overflow-wrap: anywhere;
  vertical-align: top;
}
.line {
  width: 60px;
  color: var(--text-muted);
}
.answer {
  width: 32%;
  font-family: var(--font-code);
}
.remark {
  color: var(--tone);
}
</style>
