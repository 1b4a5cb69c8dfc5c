import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { hashText } from '@/core/hash'
import type { Kind } from '@/core/kind'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import { isObject } from '@/documents/parsing/json'
import { readPlan, writePlan, type Plan, type PlanLine } from '@/documents/plan'
import type { Attachment, ProjectPuzzle } from '@/documents/project'
import { quotasOf } from '@/batch/quotas'
import { readTableFile, sheetNote } from '@/documents/parsing/table-file'
import { textOf, type FileName, type OpenedFile } from '@/bridge/requests'
import type { FileType } from '@/bridge/file-types'
import { freshSeed } from '@/jobs/fresh-seed'
import { kinds } from '@/kinds'
import { bridge } from '@/studio/bridge'
import { interfaceLocale, t } from '@/studio/widgets/i18n'
import { kept } from '@/studio/widgets/kept'
import { useNotices } from '@/studio/shell/notices'
import { useProject } from '@/studio/project/store'
import { kindOf } from '@/studio/project/puzzles'
import { attachmentsUsedBy, lineFor } from './plan-lines'

/** The form outlives the window, so that an interrupted run can be resumed with the very same plan. */
const KEPT_PLAN = 'batch-plan'

/** The plan in the form, and the files that go with it. */
export const usePlanning = defineStore('planning', () => {
  const { notify, settle } = useNotices()
  // After a crash it comes back as it stood, even if it is not yet a plan that could be read.
  const plan = kept('batch-plan', z.custom<Plan>(isObject), keptPlan() ?? { seed: freshSeed(), lines: [] })
  /** The plan as it was last opened or saved. */
  const pristine = shallowRef<Plan>()
  const file = shallowRef<FileName>()
  const against = shallowRef<readonly FileName[]>([])
  const fallback = shallowRef<FileName>()
  const attachments = shallowRef<readonly Attachment[]>([])
  watch(plan, () => localStorage.setItem(KEPT_PLAN, writePlan(plan.value)))

  const name = computed(() => plan.value.title || t('batch-untitled'))
  const fault = computed((): Message | undefined => {
    try {
      if (plan.value.lines.length > 0)
        quotasOf(kinds, readPlan(kinds, writePlan(plan.value)), attachments.value)
      return undefined
    } catch (error) {
      return reasonOf(error)
    }
  })

  function change(fields: Partial<Plan>): void {
    plan.value = { ...plan.value, ...fields }
  }

  function add(line: PlanLine): void {
    change({ lines: [...plan.value.lines, line] })
  }

  function attach(added: readonly Attachment[]): void {
    const others = attachments.value.filter((old) => !added.some((each) => each.name === old.name))
    attachments.value = [...others, ...added]
  }

  function begin(next: Plan, from?: FileName): void {
    plan.value = pristine.value = next
    file.value = from
  }

  async function save(): Promise<boolean> {
    const saving = plan.value
    const suggestedName = file.value?.name.replace(/\.json$/, '') ?? `${name.value}.plan`
    const saved = settle(
      await bridge.saveFile({
        type: 'json',
        text: writePlan(saving),
        suggestedName,
        standsInFor: file.value?.path,
      }),
    )
    if (!saved) return false
    pristine.value = saving
    file.value = saved
    notify(message('batch-plan-saved', { file: saved.name }))
    return true
  }

  async function mayReplace(): Promise<boolean> {
    if (plan.value === pristine.value || plan.value.lines.length === 0) return true
    const answer = await bridge.askToSave(name.value)
    return answer === 'save' ? save() : answer === 'discard'
  }

  async function withChosen(
    type: FileType,
    use: (chosen: OpenedFile) => void | Promise<void>,
  ): Promise<void> {
    const chosen = settle(await bridge.chooseFile(type))
    if (!chosen) return
    try {
      await use(chosen)
    } catch (error) {
      notify(message('place', { place: chosen.name, detail: reasonOf(error) }), 'bad')
    }
  }

  return {
    plan,
    name,
    file,
    fault,
    against,
    fallback,
    attachments,
    change,
    save,
    addKind: (kind: Kind): void =>
      add(lineFor(kind, kind.schemas.params.parse({ locale: interfaceLocale() }))),
    addLike(puzzle: ProjectPuzzle): void {
      attach(attachmentsUsedBy(puzzle.params, useProject().project.attachments))
      add(lineFor(kindOf(puzzle), puzzle.params, attachments.value))
    },
    async startFrom({ id, text }: { id: string; text: string }): Promise<void> {
      if (!(await mayReplace())) return
      const { lines, ...fields } = readPlan(kinds, text)
      const localised = lines.map((line) =>
        line.themes.length > 0 ? { ...line, locales: [interfaceLocale()] } : line,
      )
      begin({ ...fields, title: t(`batch-example-${id}-title`), seed: freshSeed(), lines: localised })
    },
    async open(): Promise<void> {
      if (!(await mayReplace())) return
      await withChosen('json', (chosen) =>
        begin(readPlan(kinds, textOf(chosen)), { path: chosen.path, name: chosen.name }),
      )
    },
    chooseAttachment: (): Promise<void> =>
      withChosen('text', async ({ name: place, bytes }) => {
        const table = await readTableFile(bytes)
        const detail = sheetNote(table)
        if (detail) notify(message('place', { place, detail }))
        attach([{ name: place, text: table.text, hash: hashText(table.text) }])
      }),
    async chooseEarlier(): Promise<void> {
      const chosen = settle(await bridge.choosePath('bundle'))
      if (chosen) against.value = [...against.value.filter(({ path }) => path !== chosen.path), chosen]
    },
    async chooseFallback(): Promise<void> {
      fallback.value = settle(await bridge.choosePath('bundle')) ?? fallback.value
    },
  }
})

function keptPlan(): Plan | undefined {
  try {
    return readPlan(kinds, localStorage.getItem(KEPT_PLAN) ?? '')
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}
