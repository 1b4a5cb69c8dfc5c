import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { holdsEngineReport, readEngineReport, writeEngineReport } from './engine-report'
import { PATIENCE, SupervisedRunner } from './supervisor'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** JobProcesses that the test answers for. Each answers pings until it is told to hang. */
function supervise() {
  const lives = []
  const reports = []
  const runner = new SupervisedRunner({
    attachments: () => [{ hash: 'h', text: 'a list' }],
    gaveUp: (request, fault) => reports.push({ ...request, fault }),
    dial(receive, die) {
      const life = { heard: [], hangs: false, cut: false, receive, die }
      life.answer = (output) => receive({ type: 'done', id: life.heard.findLast(({ id }) => id).id, output })
      lives.push(life)
      return {
        send: (request) =>
          request.type !== 'ping' ? life.heard.push(request) : life.hangs || receive({ type: 'pong' }),
        cut: () => (life.cut = true),
      }
    },
  })
  const ask = (signal) =>
    runner.request('toy', 'echo', 'input', signal).catch((error) => error.reason?.key ?? error.name)
  return { lives, reports, ask }
}
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

it('waits as long as it takes for an engine that is busy, and then lets it rest', async () => {
  const { lives, ask } = supervise()
  const answer = ask()
  await pass(3600)
  lives[0].answer('at last')
  expect([await answer, lives.length]).toEqual(['at last', 1])
  await pass(1)
  expect(vi.getTimerCount()).toBe(0)
})

it.each(['dies', 'hangs'])('asks a new engine, with the attachments, when the first %s', async (fate) => {
  const { lives, reports, ask } = supervise()
  const answer = ask()
  if (fate === 'dies') lives[0].die()
  else lives[0].hangs = true
  await pass(PATIENCE.first + 1)
  expect(lives[1].heard).toMatchObject([
    { type: 'attach', text: 'a list' },
    { type: 'run', input: 'input' },
  ])
  lives[1].answer('second time')
  expect([await answer, lives[0].cut, reports]).toEqual(['second time', true, []])
})

it('gives up after the second try, reports the request, and serves the next one', async () => {
  const { lives, reports, ask } = supervise()
  const answer = ask()
  lives[0].die()
  await pass(0)
  lives[1].hangs = true
  await pass(PATIENCE.second)
  expect(lives[1].cut).toBe(false)
  await pass(1)
  expect([await answer, lives.length, lives[1].cut]).toEqual(['error-engine-hung', 2, true])
  expect(reports).toEqual([{ kind: 'toy', task: 'echo', input: 'input', fault: 'hung' }])

  const next = ask()
  lives[2].answer('well again')
  expect(await next).toBe('well again')
})

it('notices a hang although each edit cancels the request before', async () => {
  const { lives, ask } = supervise()
  for (let edit = 0; edit < 2 * PATIENCE.first + 4; edit++) {
    const controller = new AbortController()
    void ask(controller.signal)
    lives[0].hangs = true
    await pass(0.5)
    controller.abort()
  }
  expect([lives.length, lives[0].cut]).toEqual([2, true])
})

it('does not repeat a request that was refused, nor heed a reply of the wrong shape', async () => {
  const { lives, ask } = supervise()
  const answer = ask()
  for (const reply of [
    null,
    { type: 'failed', id: 1, reason: 7 },
    { type: 'failed', id: 1, reason: { key: 'no' } },
  ])
    lives[0].receive(reply)
  expect([await answer, lives.length]).toEqual(['no', 1])
})

it('reports only the word lists that a request uses, without their names', () => {
  const requests = [{ kind: 'crossword', task: 'fill', input: { lists: ['used-hash'] } }]
  const attachments = ['used', 'other'].map((name) => ({
    hash: `${name}-hash`,
    name: `/home/${name}.txt`,
    text: name,
  }))
  const text = writeEngineReport({ appVersion: '1.0.0', fault: 'hung', requests, attachments })
  expect([holdsEngineReport(text), /home|other/.test(text)]).toEqual([true, false])
  expect(readEngineReport(text)).toMatchObject({
    requests,
    attachments: [{ hash: 'used-hash', text: 'used' }],
  })
})
