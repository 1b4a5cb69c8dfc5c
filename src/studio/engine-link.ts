import { message } from '@/core/message'
import type { Attachment } from '@/documents/project'
import { EngineClient } from '@/host/client'
import type { Engine } from '@/host/engine'
import type { FromEngine } from '@/host/protocol'
import { bridge } from './bridge'

/** An engine process, started at the first request and again after it dies. */
export class EngineLink implements Engine {
  private connection: Promise<EngineClient> | undefined

  constructor(
    private readonly name: string,
    private readonly attachments: () => readonly Attachment[],
  ) {}

  async request(kind: string, task: string, input: unknown, signal?: AbortSignal): Promise<unknown> {
    const client = await this.connect()
    for (const { hash, text } of this.attachments()) client.attach(hash, text)
    return client.request(kind, task, input, signal)
  }

  connect(): Promise<EngineClient> {
    this.connection ??= this.receivePort().then((port) => {
      const client = new EngineClient((request) => port.postMessage(request))
      port.onmessage = ({ data }: MessageEvent<FromEngine>): void => client.receive(data)
      port.addEventListener('close', () => {
        this.connection = undefined
        client.abandon(message('error-engine-stopped'))
      })
      return client
    })
    return this.connection
  }

  private receivePort(): Promise<MessagePort> {
    return new Promise((resolve, reject) => {
      const listener = ({ source, data, ports }: MessageEvent<{ enginePort?: string } | null>): void => {
        if (source !== window || data?.enginePort !== this.name) return
        window.removeEventListener('message', listener)
        resolve(ports[0])
      }
      window.addEventListener('message', listener)
      bridge.startEngine(this.name).catch(reject)
    })
  }
}
