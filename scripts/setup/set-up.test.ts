import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { runStudio } from '@/node/runtime/launch'
import { isInstalled, isRoot, outputOf, runVisibly } from '@/node/runtime/programs'
import { setUp } from './set-up'

vi.mock('@/node/runtime/programs')
vi.mock('@/node/runtime/electron')
const realPlatform = process.platform
const tell = () => undefined
const reasonFrom = (promise) => promise.catch((error) => error.reason)

beforeEach(() => Object.defineProperty(process, 'platform', { value: 'linux' }))
afterEach(() => {
  Object.defineProperty(process, 'platform', { value: realPlatform })
  vi.resetAllMocks()
})

describe('a Linux system that lacks a library and Xvfb', () => {
  beforeEach(() => {
    vi.mocked(isInstalled).mockImplementation((program) => program === 'apt-get')
    vi.mocked(outputOf).mockImplementation((program, [, name]) => {
      if (program === 'ldd') return '\tlibnss3.so => not found\n\tlibc.so.6 => /lib/libc.so.6'
      return name === 'libasound2t64' ? 'Package: libasound2t64' : undefined
    })
  })

  it('names the command to a user who is not root, and runs nothing', async () => {
    expect((await reasonFrom(setUp('tests', tell))).args).toEqual({
      missing: 'libnss3.so, Xvfb, xdotool',
      command: expect.stringMatching(/^sudo apt-get install .*libnss3 libasound2t64 .*xvfb/),
    })
    expect(runVisibly).not.toHaveBeenCalled()
  })

  it('gets them installed by root', async () => {
    vi.mocked(isRoot).mockReturnValue(true)
    vi.mocked(runVisibly).mockReturnValue(true)
    await setUp('tests', tell)
    expect(vi.mocked(runVisibly).mock.calls.map(([, args]) => args.join(' '))).toEqual([
      'update -qq',
      expect.stringMatching(/^install .*libnss3.*xvfb/),
    ])
  })

  it('is told the command by the installed studio, which installs nothing even as root', async () => {
    vi.mocked(isRoot).mockReturnValue(true)
    expect((await reasonFrom(runStudio('electron'))).args).toEqual({
      missing: 'libnss3.so',
      command: expect.stringMatching(/^sudo apt-get install .*libnss3 libasound2t64 (?!.*xvfb)/),
    })
    expect(runVisibly).not.toHaveBeenCalled()
  })
})
