/** The values of `export --to`. They stand apart from the targets, which take a while to load. */
export const TARGET_NAMES = ['pdf', 'svg', 'bundle', 'csv', 'feed', 'html'] as const
export type TargetName = (typeof TARGET_NAMES)[number]

/** Where a bundle's answers go. */
export const ANSWER_PLACES = ['inside', 'apart', 'nowhere'] as const
export type AnswerPlace = (typeof ANSWER_PLACES)[number]
