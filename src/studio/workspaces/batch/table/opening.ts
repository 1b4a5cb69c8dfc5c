import { message, reasonOf } from '@/core/messages'
import type { QuotaReport, RejectedAttempt } from '@/documents/batch-report'
import { kindNamed } from '@/documents/kind-lookup'
import type { BatchRow } from '@/batch/protocol'
import type { BatchTasks } from '@/batch/tasks'
import { callerFor } from '@/jobs/runner'
import { kinds } from '@/kinds'
import { interfaceLocale, t } from '@/studio/widgets/i18n'
import { backgroundRunner } from '@/studio/jobs/runners'
import { useNotices } from '@/studio/shell/notices'
import { useProject } from '@/studio/project/store'
import { newPuzzle, puzzleFromRecord } from '@/studio/project/puzzles'
import { useView } from '@/studio/shell/view'
import { useBatch } from '../batch-store'
import { attachmentsUsedBy } from '../plan/plan-lines'
import { usePlanning } from '../plan/planning'
import { stageName } from './labels'

/** Shows a row's puzzle in the editor. It joins the project, unless it is there already. */
export async function openRow(row: BatchRow): Promise<void> {
  const store = useProject()
  const { id, title, puzzle, solution, recipe } = await useBatch().entryOf(row)
  const kind = kindNamed(kinds, puzzle.kind)
  const taken = new Set(store.project.puzzles.map((each) => each.id))
  if (recipe && taken.has(id)) store.select(id)
  else {
    await attachFor(recipe?.params)
    store.add(
      puzzleFromRecord({ type: 'good', id, kind, candidate: { puzzle, solution }, title, recipe }, taken),
    )
  }
  showEditor()
}

/** Makes a rejected attempt again, as a draft. One that ended before it had a puzzle gives its settings and seed. */
export async function openAttempt(
  quota: QuotaReport,
  stage: string,
  rejected: RejectedAttempt,
): Promise<void> {
  const { notify } = useNotices()
  const kind = kindNamed(kinds, quota.kind)
  const { params } = quota
  const { seed, attempt, avoided = 0 } = rejected
  const avoid = useBatch().report?.usedUp.slice(0, avoided) ?? []
  try {
    await attachFor(params)
    const proposal = await callerFor<BatchTasks>(backgroundRunner, kind.id)('attempt', {
      params,
      seed,
      attempt,
      avoid,
    })
    const draft = proposal.type === 'proposed' ? kind.toDraft(proposal) : kind.blankDraft(interfaceLocale())
    const title = proposal.type === 'proposed' ? t('batch-rejected-title', { stage: stageName(stage) }) : ''
    useProject().add({ ...newPuzzle(kind, draft, title), params, seed })
    if (proposal.type === 'rejected') notify(message('batch-nothing-proposed'))
    showEditor()
  } catch (error) {
    notify(reasonOf(error), 'bad')
  }
}

async function attachFor(params: unknown): Promise<void> {
  for (const { name, text } of attachmentsUsedBy(params, usePlanning().attachments))
    await useProject().attach(name, text)
}

function showEditor(): void {
  const view = useView()
  view.workspace = 'design'
  view.designMode = 'edit'
}
