import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { message, reasonOf, type Message } from '@/core/messages'
import type { BatchReport } from '@/documents/batch-report'
import { writePlan } from '@/documents/plan'
import type { StoredEntry } from '@/documents/read-bundle'
import type { BatchOrder, BatchProgress, BatchRow, FromBatch, ToBatch } from '@/batch/protocol'
import type { FileName } from '@/bridge/requests'
import { bridge } from '../../bridge'
import { awaitPort } from '../../jobs/process-runner'
import { usePublishing } from '../publish/publishing'
import { useNotices } from '../../shell/notices'
import { usePlanning } from './plan/planning'

export type BatchState =
  | { readonly type: 'idle' | 'reading' | 'cancelled' | 'finished' }
  | { readonly type: 'running'; readonly progress?: BatchProgress; readonly isPaused: boolean }
  | { readonly type: 'failed'; readonly reason: Message; readonly mayRestart: boolean }

/** A run, or a bundle under review. Its process holds the puzzles, and the window only their rows. */
export const useBatch = defineStore('batch', () => {
  const { notify, settle } = useNotices()
  const planning = usePlanning()
  const state = shallowRef<BatchState>({ type: 'idle' })
  const subject = shallowRef<{ readonly file: FileName; readonly order: BatchOrder }>()
  const rows = shallowRef<readonly BatchRow[]>([])
  const report = shallowRef<BatchReport>()
  const selected = shallowRef<BatchRow>()
  const loaded = shallowRef<{ index: number; entry: StoredEntry }>()
  const awaited = new Map<number, ((entry: StoredEntry) => void)[]>()
  let port: MessagePort | undefined
  /** What was asked before the port came. */
  let early: ToBatch[] = []

  const isBusy = computed(() => state.value.type === 'running' || state.value.type === 'reading')

  function send(request: ToBatch): void {
    if (port) port.postMessage(request)
    else early.push(request)
  }

  function receive(reply: FromBatch): void {
    switch (reply.type) {
      case 'rows':
        rows.value = rows.value.concat(reply.rows)
        if (!selected.value) select(rows.value[0])
        break
      case 'progress':
        if (state.value.type === 'running') state.value = { ...state.value, progress: reply.progress }
        report.value = reply.report ?? report.value
        break
      case 'ended':
        state.value = { type: reply.finished ? 'finished' : 'cancelled' }
        report.value = reply.report
        break
      case 'failed':
        state.value = reply
        break
      case 'warning':
        notify(reply.text, 'bad')
        break
      case 'entry':
        for (const resolve of awaited.get(reply.index) ?? []) resolve(reply.entry)
        awaited.delete(reply.index)
        break
      case 'volume':
        void usePublishing().showBundle(reply)
    }
  }

  async function start(file: FileName, order: BatchOrder): Promise<void> {
    if (isBusy.value) return
    port?.close()
    awaited.clear()
    early = []
    rows.value = []
    port = report.value = selected.value = loaded.value = undefined
    subject.value = { file, order }
    state.value = order.type === 'run' ? { type: 'running', isPaused: false } : { type: 'reading' }
    const stopWaiting = awaitPort('batch', (own) => {
      port = own
      own.onmessage = ({ data }: MessageEvent<FromBatch>): void => receive(data)
      own.addEventListener('close', () => own === port && fail(message('error-engine-stopped')))
      for (const request of early.splice(0)) send(request)
    })
    await bridge.startBatch(order).catch((error: unknown) => {
      stopWaiting()
      fail(reasonOf(error))
    })
  }

  function fail(reason: Message): void {
    state.value = { type: 'failed', reason, mayRestart: false }
  }

  function entryOf({ index }: BatchRow): Promise<StoredEntry> {
    return new Promise((resolve) => {
      awaited.set(index, [...(awaited.get(index) ?? []), resolve])
      send({ type: 'entry', index })
    })
  }

  function select(row: BatchRow): void {
    selected.value = row
    void entryOf(row).then((entry) => row === selected.value && (loaded.value = { index: row.index, entry }))
  }

  function runInto(file: FileName, restart: boolean): Promise<void> {
    return start(file, {
      type: 'run',
      plan: writePlan(planning.plan),
      attachments: [...planning.attachments],
      output: file.path,
      against: planning.against.map(({ path }) => path),
      fallback: planning.fallback?.path,
      sources: planning.file ? [planning.file.path] : [],
      restart,
    })
  }

  return {
    state,
    subject,
    rows,
    report,
    selected,
    isBusy,
    /** The selected row's entry, once it has come. */
    entry: computed(() => (loaded.value?.index === selected.value?.index ? loaded.value?.entry : undefined)),
    select,
    entryOf,
    async run(): Promise<void> {
      const file = settle(await bridge.chooseSavePath('bundle', planning.name))
      if (file) await runInto(file, false)
    },
    /** Goes on with the run that stopped, as it was planned then. */
    async resume(): Promise<void> {
      const { file, order } = subject.value ?? {}
      if (file && order?.type === 'run') await start(file, { ...order, restart: false })
    },
    async restart(): Promise<void> {
      if (subject.value) await runInto(subject.value.file, true)
    },
    async review(): Promise<void> {
      const file = settle(await bridge.choosePath('bundle'))
      if (file) await start(file, { type: 'review', path: file.path })
    },
    pause(isPaused: boolean): void {
      if (state.value.type !== 'running') return
      state.value = { ...state.value, isPaused }
      send({ type: 'set', state: isPaused ? 'paused' : 'running' })
    },
    cancel: (): void => send({ type: 'set', state: 'cancelled' }),
    /** Of several volumes, the one that holds the selected row. */
    publish: (): void => send({ type: 'volume', index: selected.value?.index ?? 0 }),
  }
})
