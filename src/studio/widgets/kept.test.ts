import { expect, it } from 'vitest'
import { effectScope } from 'vue'
import { hasUnfinishedWork, holdsWork, keptChoice, keptJson, keptText, recoverKept } from './kept'

it('gives recovered state to its first owner, and forgets it when the owner goes', () => {
  recoverKept('{"text": "half a wo", "tab": "no longer there"}')
  expect(keptJson()).toContain('half a wo')

  const dialog = effectScope()
  const [text, tab] = dialog.run(() => {
    const typed = keptText('text')
    holdsWork(() => typed.value !== '')
    return [typed, keptChoice('tab', ['first', 'second'])]
  })
  text.value += 'rd'
  expect([tab.value, hasUnfinishedWork()]).toEqual(['first', true])
  expect(JSON.parse(keptJson())).toMatchObject({ text: 'half a word', tab: 'first' })

  dialog.stop()
  expect([JSON.parse(keptJson()).text, hasUnfinishedWork()]).toEqual([undefined, false])
  expect(effectScope().run(() => keptText('text').value)).toBe('')
})
