import { dialog, type BrowserWindow } from 'electron'
import type { MessageArgs } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'

/**
 * Asks the message `dialog-QUESTION`, explained by `dialog-QUESTION-detail`, with a button `dialog-ANSWER` for each
 * answer. Enter gives the first answer, and Escape the last.
 */
export type Ask = <Answer extends string>(
  question: string,
  answers: readonly Answer[],
  args?: MessageArgs,
  signal?: AbortSignal,
) => Promise<Answer>

export function askerFor(window: BrowserWindow, t: Translate): Ask {
  return async (question, answers, args, signal) => {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      title: t('app-name'),
      message: t(`dialog-${question}`, args),
      detail: t(`dialog-${question}-detail`, args),
      buttons: answers.map((answer) => t(`dialog-${answer}`)),
      defaultId: 0,
      cancelId: answers.length - 1,
      noLink: true,
      signal,
    })
    return answers.at(response) ?? answers[answers.length - 1]
  }
}
