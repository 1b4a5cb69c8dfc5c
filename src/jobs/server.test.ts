import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { task } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import { JobClient } from './client'
import { JobServer } from './server'

/** A client and a server whose messages take a turn of the event loop each way, as over a port. */
function connect() {
  const progress = { turns: 0 }
  const tasks = {
    echo: task(z.string(), function* (text) {
      yield 1
      return text
    }),
    endless: task(z.unknown(), function* () {
      for (;;) yield progress.turns++
    }),
    counting: task(z.int(), function* (total, _assets, report) {
      for (let done = 0; ; done++) yield (report({ done, total }), 1)
    }),
    read: task(z.string(), function* (hash, assets) {
      yield 1
      return assets.attached(hash)
    }),
  }
  const kind = {
    id: 'toy',
    tasks,
    schemas: { puzzle: z.unknown(), solution: z.unknown(), draft: z.unknown(), params: z.unknown() },
  }
  const server = new JobServer([kind], {
    send: (reply) => setImmediate(() => client.receive(reply)),
    defer: setImmediate,
  })
  const client = new JobClient((request) => setImmediate(() => server.receive(request)))
  return { client, progress }
}

describe('an engine', () => {
  it('lets a quick request overtake one that never ends, and stops that one when told', async () => {
    const { client, progress } = connect()
    const controller = new AbortController()
    const endless = client.request('toy', 'endless', null, controller.signal)
    expect(await client.request('toy', 'echo', 'quick')).toBe('quick')
    expect(progress.turns).toBeGreaterThan(0)

    controller.abort(new Error('enough'))
    await expect(endless).rejects.toThrow('enough')
    await client.request('toy', 'echo', 'after the cancellation')
    const { turns } = progress
    await client.request('toy', 'echo', 'later')
    expect(progress.turns).toBe(turns)
  })

  it('tells a request how far it has come, unasked', async () => {
    const controller = new AbortController()
    const counting = connect().client.request('toy', 'counting', 7, controller.signal, (heard) =>
      controller.abort(heard),
    )
    await expect(counting).rejects.toMatchObject({ done: expect.any(Number), total: 7 })
  })

  it('drops an answer that crosses with its cancellation', async () => {
    const sent = []
    const client = new JobClient((request) => sent.push(request))
    const controller = new AbortController()
    const old = client.request('toy', 'echo', 'old', controller.signal)
    controller.abort(new Error('overtaken'))
    const fresh = client.request('toy', 'echo', 'new')
    for (const { type, id, input } of sent)
      if (type === 'run') client.receive({ type: 'done', id, output: input })
    await expect(old).rejects.toThrow('overtaken')
    expect(await fresh).toBe('new')
  })

  it('answers a bad request with its reason, and carries on', async () => {
    const { client } = connect()
    await expect(client.request('toy', 'echo', 7)).rejects.toMatchObject({ reason: { key: 'shape-type' } })
    await expect(client.request('toy', 'absent', 7)).rejects.toMatchObject({
      reason: { key: 'error-unexpected' },
    })
    await expect(client.request('toy', 'read', 'h')).rejects.toMatchObject({
      reason: { key: 'error-attachment-missing' },
    })
    client.attach('h', 'a word list')
    expect(await client.request('toy', 'read', 'h')).toBe('a word list')
  })

  it('leaves nobody waiting when it dies', async () => {
    const client = new JobClient(() => undefined)
    const waiting = client.request('toy', 'echo', '')
    client.abandon(new InputError(message('gone')))
    await expect(waiting).rejects.toMatchObject({ reason: message('gone') })
  })
})
