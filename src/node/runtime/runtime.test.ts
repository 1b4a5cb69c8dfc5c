import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { provideElectron } from './electron'
import { isInstalled, isRoot, outputOf, runVisibly } from './programs'
import { provideSystemPackages } from './system-packages'

vi.mock('./programs')
const realPlatform = process.platform
const tell = () => undefined

function reasonThrownBy(action) {
  try {
    return action()
  } catch (error) {
    return error.reason
  }
}

beforeEach(() => Object.defineProperty(process, 'platform', { value: 'linux' }))
afterEach(() => {
  Object.defineProperty(process, 'platform', { value: realPlatform })
  vi.resetAllMocks()
  vi.unstubAllEnvs()
})

describe('a Linux system that lacks a library and Xvfb', () => {
  beforeEach(() => {
    vi.mocked(isInstalled).mockImplementation((program) => program === 'apt-get')
    vi.mocked(outputOf).mockImplementation((program, [, name]) => {
      if (program === 'ldd') return '\tlibnss3.so => not found\n\tlibc.so.6 => /lib/libc.so.6'
      return name === 'libasound2t64' ? 'Package: libasound2t64' : undefined
    })
  })

  it('names the command to a user who is not root, and runs nothing', () => {
    expect(reasonThrownBy(() => provideSystemPackages('electron', true, tell)).args).toEqual({
      missing: 'libnss3.so, Xvfb, xdotool',
      command: expect.stringMatching(/^sudo apt-get install .*libnss3 libasound2t64 .*xvfb/),
    })
    expect(runVisibly).not.toHaveBeenCalled()
  })

  it('gets them installed by root', () => {
    vi.mocked(isRoot).mockReturnValue(true)
    vi.mocked(runVisibly).mockReturnValue(true)
    provideSystemPackages('electron', true, tell)
    expect(vi.mocked(runVisibly).mock.calls.map(([, args]) => args.join(' '))).toEqual([
      'update -qq',
      expect.stringMatching(/^install .*libnss3.*xvfb/),
    ])
  })
})

it('says so when the Electron that the user named is not there', () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '/no/such/folder')
  expect(reasonThrownBy(() => provideElectron(tell)).key).toBe('runtime-bad-override')
})
