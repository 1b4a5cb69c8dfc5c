<script setup lang="ts">
import { Delete } from '@lucide/vue'
import { computed } from 'vue'
import type { Translate } from '@/core/messages/translator'
import { keyRows } from './alphabet'

const { alphabet, t } = defineProps<{ alphabet: ReadonlySet<string>; disabled: boolean; t: Translate }>()
/** Without a letter it is Backspace. */
const emit = defineEmits<{ tap: [letter?: string] }>()

const rows = computed(() => keyRows(alphabet, t('crossword-play-layout')))
const widest = computed(() => Math.max(...rows.value.map(({ length }) => length)))
</script>

<template>
  <div
    class="letter-keys"
    role="group"
    :aria-label="t('crossword-play-keypad')"
    :style="{ '--keys': widest }"
    @mousedown.prevent
  >
    <div v-for="(letters, index) in rows" :key="index">
      <button
        v-for="letter in letters"
        :key="letter"
        type="button"
        tabindex="-1"
        :disabled="disabled"
        @click="emit('tap', letter)"
      >
        <span class="play-key">{{ letter }}</span>
      </button>
      <button
        v-if="index === rows.length - 1"
        type="button"
        class="wide"
        tabindex="-1"
        :aria-label="t('crossword-play-backspace')"
        :disabled="disabled"
        @click="emit('tap')"
      >
        <span class="play-key"><Delete :size="22" aria-hidden="true" /></span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.letter-keys {
  flex: none;
  width: min(100%, 640px);
  margin: 0 auto;
}
.letter-keys > div {
  display: flex;
  justify-content: center;
}
/* The gaps are part of the buttons, so that no tap falls between two keys. */
button {
  display: grid;
  flex: 0 1 calc(100% / var(--keys));
  min-width: 0;
  padding: 2px;
  touch-action: manipulation;
}
.wide {
  flex-basis: calc(180% / var(--keys));
}
button:active:enabled .play-key {
  background: var(--selection);
}
button:disabled {
  opacity: 0.4;
}
@container (height < 440px) {
  .play-key {
    min-height: 30px;
  }
}
</style>
