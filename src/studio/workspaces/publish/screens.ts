/** Each is named by the message `publish-target-ID`, and a project keeps its choices under that id. */
export const SCREEN_IDS = ['pdf', 'pictures', 'bundle', 'feed', 'csv', 'html'] as const
export type ScreenId = (typeof SCREEN_IDS)[number]

/** Which of the runner's tallies each screen shows. */
export const SCREEN_USES: Readonly<Record<ScreenId, 'pages' | 'records'>> = {
  pdf: 'pages',
  pictures: 'pages',
  bundle: 'records',
  feed: 'records',
  csv: 'records',
  html: 'pages',
}
