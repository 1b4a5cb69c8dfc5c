import { readdirSync, readFileSync } from 'node:fs'
import { FluentResource } from '@fluent/bundle'
import { describe, expect, it } from 'vitest'

const files = ['src', 'electron'].flatMap((root) =>
  readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`),
)
const read = (path) => readFileSync(path, 'utf8')
const english = files.filter((path) => path.endsWith('.en.ftl'))
const spanishOf = (path) => path.replace(/\.en\.ftl$/, '.es.ftl')

/** Each message's key, with the variables that it reads. */
function messagesIn(path) {
  const variables = (entry) =>
    [...new Set(JSON.stringify(entry).match(/"type":"var","name":"[^"]+"/g))].sort()
  const entries = new FluentResource(read(path)).body.filter(({ id }) => !id.startsWith('-'))
  return Object.fromEntries(entries.map((entry) => [entry.id, variables(entry)]))
}

describe.each(english)('%s', (path) => {
  it('has the same messages in Spanish', () => {
    expect(Object.keys(messagesIn(spanishOf(path))).sort()).toEqual(Object.keys(messagesIn(path)).sort())
  })

  it('has no message that the parser would silently drop', () => {
    for (const file of [path, spanishOf(path)]) {
      expect(Object.keys(messagesIn(file))).toEqual(read(file).match(/^[a-z][\w-]*(?= *=)/gim))
    }
  })

  it('leaves none of its facts out of the Spanish', () => {
    const spanish = messagesIn(spanishOf(path))
    const printed = (key) =>
      read(path)
        .match(new RegExp(`^${key} *=.*(\\n[ }].*)*`, 'm'))[0]
        .match(/(?<=\{ \$)\w+(?= \})/g) ?? []
    for (const key of Object.keys(spanish)) {
      for (const name of printed(key)) expect(spanish[key], key).toContain(`"type":"var","name":"${name}"`)
    }
  })
})

it('defines no key twice', () => {
  const keys = english.flatMap((path) => Object.keys(messagesIn(path)))
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})

it('defines every key that the code spells out', () => {
  const keys = new Set(english.flatMap((path) => Object.keys(messagesIn(path))))
  const used = files
    .filter((path) => /(?<!\.test)\.(ts|vue)$/.test(path))
    .flatMap((path) => read(path).match(/(?<=\b(?:t|message)\(\s*')[\w-]+(?=')/g) ?? [])
  expect(used.length).toBeGreaterThan(100)
  expect(used.filter((key) => !keys.has(key))).toEqual([])
})
