import { randomBytes, randomInt } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { mkdir, readdir, rm, rmdir, stat, utimes, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { hashText } from '@/core/hash'
import { InputError, message } from '@/core/message'
import { codeOf } from '../files'

const TRIES = 4
const HEARTBEAT_MS = 5000
const SILENCE_MS = 30_000
const CLAIM_NAME = /^claim-(\w+)-(\d+)-(\d*)-\w+$/

/**
 * The sole use of a folder. Each process that wants it leaves a file there and then looks for any other's, so two
 * can both stand back, and try again, but never both go on. The file of a process that has died counts for nothing.
 */
export class Claim {
  private readonly heartbeat: NodeJS.Timeout

  private constructor(
    private readonly folder: string,
    private readonly path: string,
  ) {
    const touch = (): void => void utimes(path, new Date(), new Date()).catch(() => undefined)
    this.heartbeat = setInterval(touch, HEARTBEAT_MS).unref()
  }

  static async take(folder: string): Promise<Claim> {
    const { pid } = process
    const name = `claim-${thisMachine()}-${pid}-${birthOf(pid) ?? ''}-${randomBytes(4).toString('hex')}`
    const path = join(folder, name)
    for (let tries = 1; ; tries++) {
      await mkdir(folder, { recursive: true })
      await writeFile(path, '')
      const rival = await livingRival(folder, name)
      if (!rival) return new Claim(folder, path)
      await rm(path)
      if (tries === TRIES) throw new InputError(message('batch-busy', { pid: rival }))
      await delay(randomInt(20, 120))
    }
  }

  /** A run that fell silent may have been taken for dead. It must then write no more. */
  check(): void {
    if (!existsSync(this.path)) throw new InputError(message('batch-taken-over'))
  }

  /** Removes the folder too, if nothing is left in it. */
  async release(): Promise<void> {
    clearInterval(this.heartbeat)
    await rm(this.path, { force: true })
    await rmdir(this.folder).catch(() => undefined)
  }
}

function thisMachine(): string {
  return hashText(hostname()).slice(0, 8)
}

/** The process id of another living claimant. The files of dead ones are removed. */
async function livingRival(folder: string, own: string): Promise<string | undefined> {
  for (const name of await readdir(folder)) {
    const match = CLAIM_NAME.exec(name)
    if (!match || name === own) continue
    const [, machine, pid, birth] = match
    const path = join(folder, name)
    const isHere = machine === thisMachine()
    const isAlive =
      isHere && birth !== ''
        ? birthOf(Number(pid)) === birth
        : (!isHere || exists(Number(pid))) && (await wasTouchedLately(path))
    if (isAlive) return pid
    await rm(path, { force: true })
  }
  return undefined
}

/** When a running process began, where Linux tells. That sets it apart from a later one with the same id. */
function birthOf(pid: number): string | undefined {
  try {
    const status = readFileSync(`/proc/${pid}/stat`, 'latin1')
    const fields = status.slice(status.lastIndexOf(')') + 2).split(' ')
    const isZombie = fields[0] === 'Z'
    return isZombie ? undefined : fields[19]
  } catch {
    return undefined
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

async function wasTouchedLately(path: string): Promise<boolean> {
  const file = await stat(path).catch(() => undefined)
  return file !== undefined && Date.now() - file.mtimeMs < SILENCE_MS
}
