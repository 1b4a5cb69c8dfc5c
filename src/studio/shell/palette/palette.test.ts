import { describe, expect, it } from 'vitest'
import { COMMANDS, SHORTCUTS } from '@/bridge/commands'
import { commandFor } from '../shortcuts'
import { search } from './search'

describe('the palette', () => {
  const LABELS = [
    'Generate with a new seed',
    'New project',
    'Renew',
    'Save',
    'Save as…',
    'Español',
    'Tamaño real',
  ]

  it.each([
    ['', LABELS],
    ['new', ['New project', 'Generate with a new seed', 'Renew']],
    ['as SAVE', ['Save as…']],
    ['sva', ['Save as…']],
    ['espanol', ['Español']],
    ['TAMAN\u0303O', ['Tamaño real']],
    ['(.*', []],
  ])('finds for %j', (query, found) => expect(search(LABELS, query, String)).toEqual(found))
})

describe('a shortcut', () => {
  it('belongs to one command', () => {
    const all = COMMANDS.flatMap((command) => SHORTCUTS[command] ?? [])
    expect(new Set(all).size).toBe(all.length)
  })

  it.each([
    [{ key: 'S', ctrlKey: true, shiftKey: true }, false, 'save-as'],
    [{ key: 's', metaKey: true }, true, 'save'],
    [{ key: 's', ctrlKey: true }, true, undefined],
    [{ key: 's' }, false, undefined],
    [{ key: '2', ctrlKey: true, altKey: true }, false, undefined],
    [{ key: '2', ctrlKey: true, shiftKey: true }, false, 'show-play'],
    [{ key: '+', ctrlKey: true, shiftKey: true }, false, 'zoom-in'],
    [{ key: 'F1' }, true, 'shortcuts'],
  ])('is read from %j (on a Mac: %s) as %s', (press, isMac, command) => {
    expect(commandFor(press, isMac)).toBe(command)
  })
})
