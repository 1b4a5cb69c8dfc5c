import { BookOpen, CalendarDays } from '@lucide/vue'
import book from '../../../../../resources/plans/book.json?raw'
import dailies from '../../../../../resources/plans/dailies.json?raw'

/** Each has the messages `batch-example-ID`, `-ID-summary` and `-ID-title`. */
export const EXAMPLES = [
  { id: 'book', icon: BookOpen, text: book },
  { id: 'dailies', icon: CalendarDays, text: dailies },
] as const
