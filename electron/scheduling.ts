import { app } from 'electron'

/**
 * After a key, Chromium holds back a page's messages until the next frame is drawn. An engine has usually answered
 * long before that frame, so its verdict would come a frame late. Call this before the app is ready.
 */
export function letAnswersInBeforePaint(): void {
  const disabled = app.commandLine.getSwitchValue('disable-features')
  const features = [disabled, 'DeferRendererTasksAfterInput'].filter((names) => names !== '')
  app.commandLine.appendSwitch('disable-features', features.join())
}
