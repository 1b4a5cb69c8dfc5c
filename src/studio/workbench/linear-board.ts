import { ref } from 'vue'

/** A list takes the place of the board that is being designed. The choice holds from one puzzle to the next. */
export const linearBoard = ref(false)
